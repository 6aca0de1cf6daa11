#include "knight/know/know_strip.h"

#include "knight/notation.h"
#include "knight/wording.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/style/label.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QFontMetrics>
#include <QPushButton>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// A long name would widen the window.
QString shortTitle(const QString& title) {
    constexpr int widestTitle = 130;
    return QFontMetrics(QFont()).elidedText(title, Qt::ElideRight, widestTitle);
}

} // namespace

KnowStrip::KnowStrip(PieceStudy& study)
    : study_(study), table_(makeLabel()), chessboard_(new QPushButton(tr("Use an 8 × 8 Board"))),
      chooser_(new PieceChooser(everyPieceName())), rivalControls_(makeRivalControls()),
      maps_(makeMapButtons()) {
    chessboard_->setObjectName(u"chessboard"_s);
    upperControls().addWidget(chessboard_);
    upperControls().addWidget(rivalControls_);
    table_->setObjectName(u"measures"_s);
    table_->setTextFormat(Qt::RichText);
    table_->setWordWrap(true);
    table_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    table_->setToolTip(tr("<p><b>Mobility</b>: the mean number of squares one move away.</p>"
                          "<p><b>Regions</b>: groups of squares that can all reach one another.</p>"
                          "<p><b>Diameter</b> and <b>mean distance</b>: the greatest and the mean of the "
                          "fewest moves, over the pairs of squares that have a route.</p>"
                          "<p><b>Farthest</b>: a square that takes the most moves from the start.</p>"));
    rows().addWidget(table_);
    rows().addWidget(maps_);

    connect(chessboard_, &QPushButton::clicked, &study, &PieceStudy::useChessboard);
    connect(&study, &PieceStudy::changed, this, &KnowStrip::refresh);
}

QWidget* KnowStrip::makeRivalControls() {
    chooser_->setObjectName(u"rival"_s);
    chooser_->setAccessibleName(tr("Piece to compare with"));
    chooser_->setToolTip(chooser_->accessibleName());
    chooser_->view()->setMinimumWidth(220);
    auto* swap = new QToolButton;
    swap->setObjectName(u"swapPieces"_s);
    swap->setIcon(themedIcon(u"swap"_s));
    swap->setAccessibleName(tr("Swap the pieces, to edit the other one"));
    swap->setToolTip(swap->accessibleName());
    connect(chooser_, &PieceChooser::chosen, &study_, &PieceStudy::setRival);
    connect(swap, &QToolButton::clicked, &study_, &PieceStudy::swapPieces);

    auto* controls = new QWidget;
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(chooser_);
    row->addWidget(swap);
    return controls;
}

QWidget* KnowStrip::makeMapButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 6, 0, 0);
    row->setSpacing(6);
    for (const auto& [map, name] : {std::pair(PieceMap::Mobility, tr("Mobility")),
                                    {PieceMap::Regions, tr("Regions")},
                                    {PieceMap::Distance, tr("Distance")},
                                    {PieceMap::Comparison, tr("Compare")}}) {
        auto* button = new QPushButton(name);
        button->setObjectName(u"map%1"_s.arg(static_cast<int>(map)));
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(map == study_.map());
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::toggled, this, [this, chosen = map](bool checked) {
            if (checked) {
                study_.setMap(chosen);
            }
        });
        row->addWidget(button, 1);
    }
    return buttons;
}

void KnowStrip::refresh() {
    const Scene& scene = study_.scene();
    const bool canStudy = canBeProfiled(scene.board);
    chessboard_->setVisible(!canStudy);
    rivalControls_->setVisible(study_.compares());
    table_->setVisible(canStudy);
    maps_->setVisible(canStudy);
    chooser_->setPiece(study_.rivalPiece());
    showTable();
    if (!canStudy) {
        say(tr("Choose a board"), {},
            tr("A piece is measured on a bounded board of up to %1 × %1 squares.").arg(widestProfiledBoard),
            &Theme::mutedText);
        return;
    }
    const std::optional<Profile>& profile = study_.own().profile();
    const QString words = explanation();
    say(study_.compares() ? tr("Who is first?") : shortTitle(study_.ownTitle()),
        profile ? u"%1 · %2"_s.arg(Wording::board(scene), Wording::squares(profile->squares))
                : Wording::board(scene),
        words.isEmpty() ? tr("Measuring…") : words);
}

QStringList KnowStrip::measuresOf(const ProfileFinder& finder) const {
    const auto decimal = [](double value) { return QLocale().toString(value, 'f', 2); };
    const QString none = u"–"_s;
    QStringList measures(5, u"…"_s);
    if (const std::optional<Profile>& profile = finder.profile()) {
        measures[0] = decimal(profile->mobility);
        measures[1] = Wording::number(std::ssize(profile->regionSizes));
        measures[2] = profile->distances ? Wording::number(profile->distances->diameter) : none;
        measures[3] = profile->distances ? decimal(profile->distances->mean) : none;
    }
    if (const std::optional<Reach>& reach = finder.reach()) {
        measures[4] =
            reach->farthest.empty() ? none : Wording::square(study_.scene(), reach->farthest.back());
    }
    return measures;
}

QString KnowStrip::table() const {
    return canBeProfiled(study_.scene().board) ? table_->text() : QString();
}

void KnowStrip::showTable() {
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
    const auto addPiece = [&](const QString& title, const ProfileFinder& finder) {
        const QStringList measures = measuresOf(finder);
        body += rowOf(shortTitle(title).toHtmlEscaped(), measures, u"<big><b>%1</b></big>"_s);
        spoken += title;
        for (qsizetype column = 0; column < headings.size(); ++column) {
            spoken += headings[column] + u' ' + measures[column];
        }
    };
    addPiece(study_.ownTitle(), study_.own());
    if (study_.compares()) {
        addPiece(study_.rivalTitle(), study_.rival());
    }
    table_->setText(u"<table width='100%' cellspacing='0' cellpadding='1'>"_s + body + u"</table>"_s);
    table_->setAccessibleName(spoken.join(u", "));
}

QString KnowStrip::explanation() const {
    const ProfileFinder& own = study_.own();
    switch (study_.map()) {
    case PieceMap::Mobility:
        return own.profile() ? explainMobility(*own.profile()) : QString();
    case PieceMap::Regions:
        return own.profile() ? explainRegions(*own.profile()) : QString();
    case PieceMap::Distance:
        return own.reach() ? explainDistance(*own.reach()) : QString();
    case PieceMap::Comparison:
        break;
    }
    return study_.comparison() ? explainComparison(*study_.comparison()) : QString();
}

QString KnowStrip::explainMobility(const Profile& profile) const {
    if (!profile.distances) {
        return study_.scene().piece.hops() ? Wording::coverage(study_.scene().piece)
                                           : tr("The piece has no move on this board.");
    }
    return tr("Each number counts the squares that are one move away.");
}

QString KnowStrip::explainRegions(const Profile& profile) {
    if (profile.regionSizes.size() == 1) {
        return tr("Every square can reach every other.");
    }
    if (profile.regionSizes.front() == 1) {
        return tr("The piece can never come back to a square, so each is a region of its own.");
    }
    return tr("Within a region, every square can reach every other. The largest has %1.")
        .arg(Wording::squares(profile.regionSizes.front()));
}

QString KnowStrip::explainDistance(const Reach& reach) const {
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
    if (const auto& profile = study_.own().profile();
        profile && profile->distances && profile->distances->diameter > moves) {
        const auto [from, to] = profile->distances->farthestPair;
        words = tr("%1 From %2 to %3 takes %4.")
                    .arg(words, name(from), name(to), Wording::moves(profile->distances->diameter));
    }
    return words;
}

QString KnowStrip::explainComparison(const Comparison& comparison) const {
    return tr("From %1, %2 is first on %3 and %4 on %5. 2:3 means two moves against three.")
        .arg(Wording::square(study_.scene(), study_.scene().start),
             u"<b>%1</b>"_s.arg(shortTitle(study_.ownTitle()).toHtmlEscaped()),
             Wording::squares(comparison.countOf(Lead::First)),
             u"<b>%1</b>"_s.arg(shortTitle(study_.rivalTitle()).toHtmlEscaped()),
             Wording::squares(comparison.countOf(Lead::Second)));
}

} // namespace linkleap
