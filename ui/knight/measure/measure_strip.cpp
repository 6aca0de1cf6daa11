#include "knight/measure/measure_strip.h"

#include "knight/wording.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/style/user_text.h"
#include "shell/style/widget_parts.h"

#include <QAbstractItemView>
#include <QFontMetrics>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// A long name would widen the window.
QString shortTitle(const QString& title) {
    constexpr int widestTitle = 130;
    return QFontMetrics(QFont()).elidedText(title, Qt::ElideRight, widestTitle);
}

QString richTitle(const QString& title) {
    return isolated(shortTitle(title)).toHtmlEscaped();
}

} // namespace

MeasureStrip::MeasureStrip(PieceStudy& study)
    : study_(study), table_(makeLabel({}, {.wraps = true, .name = "measures"})),
      chessboard_(onClick(new QPushButton(tr("Use an 8 × 8 Board")), "chessboard", &study,
                          &PieceStudy::useChessboard)),
      chooser_(withName(new PieceChooser(everyPieceName()), "rival", tr("Piece to compare with"),
                        tr("Piece to compare with"))),
      rivalControls_(widgetOf(
          rowOf({chooser_, onClick(iconButton(u"swap"_s, tr("Swap the pieces, to edit the other one")),
                                   "swapPieces", &study, &PieceStudy::swapPieces)},
                4))),
      maps_(choiceButtons(mapChoices_, u"map"_s,
                          {tr("Mobility"), tr("Regions"), tr("Distance"), tr("Compare")},
                          [this](int number) { study_.setMap(static_cast<PieceMap>(number)); })) {
    chooser_->view()->setMinimumWidth(220);
    maps_->setContentsMargins(0, 6, 0, 0);
    table_->setTextFormat(Qt::RichText);
    table_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    table_->setToolTip(tr("<p><b>Mobility</b>: the mean number of squares one move away.</p>"
                          "<p><b>Regions</b>: groups of squares that can all reach one another.</p>"
                          "<p><b>Diameter</b> and <b>mean distance</b>: the greatest and the mean of the "
                          "fewest moves, over the pairs of squares that have a route.</p>"
                          "<p><b>Farthest</b>: a square that takes the most moves from the start.</p>"));
    addBesideHeadline(chessboard_);
    addBesideHeadline(rivalControls_);
    addBelow(table_);
    addBelow(maps_);
    connect(chooser_, &PieceChooser::chosen, this,
            [this](const Piece& piece) { study_.setRival(piece, chooser_->notation()); });
    connect(&study, &PieceStudy::changed, this, &MeasureStrip::refresh);
}

void MeasureStrip::refresh() {
    const Scene& scene = study_.scene();
    const bool canStudy = canBeProfiled(scene.board);
    chessboard_->setVisible(!canStudy);
    rivalControls_->setVisible(study_.compares());
    table_->setVisible(canStudy);
    maps_->setVisible(canStudy);
    chooser_->setPiece(study_.rivalPiece().piece, study_.rivalPiece().notation);
    const QString table = showTable();
    if (!canStudy) {
        say({tr("Choose a board"),
             {},
             tr("A piece is measured on a bounded board of up to %1 × %1 squares.").arg(widestProfiledBoard)},
            &Theme::mutedText);
        return;
    }
    const std::optional<Profile>& profile = study_.own().profile.get();
    say({study_.compares() ? tr("Who is first?") : shortTitle(study_.ownTitle()),
         profile ? u"%1 · %2"_s.arg(Wording::board(scene), Wording::squares(profile->squares))
                 : Wording::board(scene),
         explanation(), Caption::Description, table});
}

QStringList MeasureStrip::measuresOf(const Measures& measured) const {
    const auto decimal = [](double value) { return QLocale().toString(value, 'f', 2); };
    const QString none = u"–"_s;
    QStringList measures(5, u"…"_s);
    if (const std::optional<Profile>& profile = measured.profile.get()) {
        measures[0] = decimal(profile->mobility);
        measures[1] = Wording::number(std::ssize(profile->regionSizes));
        measures[2] = profile->distances ? Wording::number(profile->distances->diameter) : none;
        measures[3] = profile->distances ? decimal(profile->distances->mean) : none;
    }
    if (const std::optional<Reach>& reach = measured.reach.get()) {
        measures[4] =
            reach->farthest.empty() ? none : Wording::square(study_.scene(), reach->farthest.back());
    }
    return measures;
}

QString MeasureStrip::showTable() {
    const QStringList headings{tr("Mobility"), tr("Regions"), tr("Diameter"), tr("Mean distance"),
                               tr("Farthest")};
    const auto rowOf = [&](const QString& name, const QStringList& cells, const QString& form) {
        QString row = study_.compares() ? u"<td valign='middle'>%1</td>"_s.arg(name) : QString();
        for (const QString& cell : cells) {
            row += u"<td align='center' valign='bottom'>%1</td>"_s.arg(form.arg(cell));
        }
        return u"<tr>%1</tr>"_s.arg(row);
    };
    QString body = rowOf({}, headings, u"<small>%1</small>"_s);
    // A screen reader would read the table as a row of headings and then a row of numbers.
    QStringList spoken;
    const auto addPiece = [&](const QString& title, const Measures& measured) {
        const QStringList measures = measuresOf(measured);
        body += rowOf(richTitle(title), measures, u"<big><b>%1</b></big>"_s);
        spoken += title;
        for (qsizetype column = 0; column < headings.size(); ++column) {
            spoken += headings[column] + u' ' + measures[column];
        }
    };
    addPiece(study_.ownTitle(), study_.own());
    if (study_.compares()) {
        addPiece(study_.rivalTitle(), study_.rival());
    }
    body = u"<table width='100%' cellspacing='0' cellpadding='1'>"_s + body + u"</table>"_s;
    table_->setText(body);
    table_->setAccessibleName(spoken.join(u", "));
    return body;
}

QString MeasureStrip::explanation() const {
    const std::optional<Profile>& profile = study_.own().profile.get();
    if (study_.map() == PieceMap::Mobility && profile) {
        return profile->distances            ? tr("Each number counts the squares that are one move away.")
               : study_.scene().piece.hops() ? Wording::coverage(study_.scene())
                                             : tr("The piece has no move on this board.");
    }
    if (study_.map() == PieceMap::Regions && profile) {
        return explainRegions(*profile);
    }
    if (study_.map() == PieceMap::Distance && study_.own().reach.get()) {
        return explainDistance(*study_.own().reach.get());
    }
    return study_.comparison() ? explainComparison(*study_.comparison()) : tr("Measuring…");
}

QString MeasureStrip::explainRegions(const Profile& profile) {
    if (profile.regionSizes.size() == 1) {
        return tr("Every square can reach every other.");
    }
    if (profile.regionSizes.front() == 1) {
        return tr("The piece can never come back to a square, so each is a region of its own.");
    }
    return tr("Within a region, every square can reach every other. The largest has %1.")
        .arg(Wording::squares(profile.regionSizes.front()));
}

QString MeasureStrip::explainDistance(const Reach& reach) const {
    const auto name = [&](Point square) { return Wording::square(study_.scene(), square); };
    if (reach.farthest.empty()) {
        return tr("The piece cannot move from %1.").arg(name(reach.start));
    }
    const Point farthest = reach.farthest.back();
    const std::int64_t moves = reach.distances.at(farthest);
    QString words =
        reach.farthest.size() == 1
            ? tr("The farthest square from %1 is %2, %3 away.")
                  .arg(name(reach.start), name(farthest), Wording::moves(moves))
            : tr("The %2 ringed squares are the farthest from %1, %3 away.")
                  .arg(name(reach.start), Wording::number(std::ssize(reach.farthest)), Wording::moves(moves));
    if (const auto& profile = study_.own().profile.get();
        profile && profile->distances && profile->distances->diameter > moves) {
        const auto [from, to] = profile->distances->farthestPair;
        words = tr("%1 From %2 to %3 takes %4.")
                    .arg(words, name(from), name(to), Wording::moves(profile->distances->diameter));
    }
    return words;
}

QString MeasureStrip::explainComparison(const Comparison& comparison) const {
    return tr("From %1, %2 is first on %3 and %4 on %5. 2:3 means two moves against three.")
        .arg(Wording::square(study_.scene(), study_.scene().start),
             u"<b>%1</b>"_s.arg(richTitle(study_.ownTitle())),
             Wording::squares(comparison.countOf(Lead::First)),
             u"<b>%1</b>"_s.arg(richTitle(study_.rivalTitle())),
             Wording::squares(comparison.countOf(Lead::Second)));
}

} // namespace linkleap
