#include "designer/panels/analysis_panel.h"

#include "board/rules_editor.h"
#include "design/level_check.h"
#include "designer/panels/panel_parts.h"
#include "formats/text/flaw_text.h"

#include <QAction>
#include <QCheckBox>
#include <QEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {

AnalysisPanel::AnalysisPanel(DesignCanvas& canvas, const LiveAnalysis& analysis, QAction* fixOddCounts)
    : canvas_(canvas), analysis_(analysis),
      verdict_(makeLabel({}, {.scale = 1.25, .bold = true, .wraps = true, .name = "verdict"})),
      detail_(makeLabel({}, {.wraps = true, .name = "detail"})),
      survey_(makeLabel({}, {.wraps = true, .name = "survey"})), losing_(withName(new QCheckBox, "losing")),
      solution_(withName(iconButton(u"solution"_s, tr("Solution")), "solution")),
      counts_(makeLabel({}, {.quiet = true, .wraps = true, .name = "counts"})),
      fix_(withName(new QPushButton(fixOddCounts->iconText()), "fix")) {
    survey_->setToolTip(tr("A solution is a way to pair off the tiles. Order alone makes no new one."));
    losing_->setChecked(true);
    solution_->setToolTip(tr("Plays a solution, move by move"));
    solution_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setLayout(columnOf({rowOf({{verdict_, 1}, solution_}), detail_, survey_, losing_, fix_, counts_}, 4));
    layout()->setContentsMargins(12, 10, 12, 10);

    connect(fix_, &QPushButton::clicked, fixOddCounts, &QAction::trigger);
    connect(solution_, &QToolButton::clicked, this, &AnalysisPanel::solutionWanted);
    const auto markLosing = [this] {
        canvas_.showLosingLinks(losing_->isChecked() ? analysis_.result().losingLinks : std::vector<Route>());
    };
    connect(losing_, &QCheckBox::toggled, this, markLosing);
    connect(&analysis, &LiveAnalysis::changed, this, [this, markLosing] {
        markLosing();
        if (analysis_.result().stage == Analysis::Stage::Done) {
            staleTimer_.stop();
            showFinding();
        } else {
            staleTimer_.start();
        }
    });
    connect(&canvas, &DesignCanvas::boardShown, this, &AnalysisPanel::showCounts);
    showCounts();
    showFinding();
}

void AnalysisPanel::showCounts() {
    const Board& board = canvas_.board();
    const auto faces = std::ranges::count_if(board.faceCounts(), [](int tiles) { return tiles > 0; });
    QStringList lines{tr("Tiles: %L1 · Faces: %L2").arg(board.tileCount()).arg(faces)};
    if (board.undealtCount() > 0 || board.wallCount() > 0) {
        lines += tr("To deal: %L1 · Walls: %L2").arg(board.undealtCount()).arg(board.wallCount());
    }
    counts_->setText(lines.join(u'\n'));
}

void AnalysisPanel::showFinding() {
    const Finding found = finding();
    colour_ = Theme::of(palette()).*found.colour;
    tint(*verdict_, colour_);
    verdict_->setText(found.title);
    detail_->setText(found.detail);
    fix_->setVisible(!analysis_.result().odd.fix.empty());
    solution_->setVisible(analysis_.result().verdict == Verdict::Winnable);
    showSurvey();
    update();
    emit findingShown();
}

QString AnalysisPanel::title() const {
    return verdict_->text();
}

void AnalysisPanel::showSurvey() {
    const Analysis& result = analysis_.result();
    const Survey& survey = result.survey;
    const auto losing = static_cast<int>(survey.losing.size());
    QStringList lines{solutionsMayVary(canvas_.board()) ? solutions() : QString()};
    if (result.stage == Analysis::Stage::Done && !survey.hasAllLosing) {
        lines += tr("Not every first move was settled.");
    } else if (result.stage == Analysis::Stage::Done && losing == 0) {
        lines += tr("No first move loses.");
    }
    survey_->setText(lines.join(u' ').trimmed());
    survey_->setVisible(result.verdict == Verdict::Winnable && result.stage >= Analysis::Stage::Survey &&
                        canvas_.board().undealtCount() == 0 && difficultyMayVary(canvas_.board()));

    QStringList moves{tr("Marks them on the board:")};
    for (const auto& [first, second] : std::span(survey.losing).first(std::min(losing, 12))) {
        moves += u"%1, %2 – %3, %4"_s.arg(first.x).arg(first.y).arg(second.x).arg(second.y);
    }
    losing_->setText(tr("%n first move(s) lose", nullptr, losing));
    losing_->setToolTip(moves.join(u'\n') + (losing > 12 ? u"\n…"_s : QString()));
    losing_->setVisible(losing > 0);
    tint(*losing_, Theme::of(palette()).danger);
}

QString AnalysisPanel::solutions() const {
    const SolutionCount& count = analysis_.result().survey.solutions;
    if (analysis_.result().stage != Analysis::Stage::Done) {
        return tr("Counting the solutions…");
    }
    if (count.isExact) {
        return count.found == 1 ? tr("Exactly one solution.")
                                : tr("Exactly %Ln solution(s).", nullptr, count.found);
    }
    return count.isPastMost() ? tr("Over %L1 solutions.").arg(SolutionCount::most)
                              : tr("At least %Ln solution(s).", nullptr, std::max(1, count.found));
}

QString AnalysisPanel::describeFix(const OddCounts& odd) {
    if (odd.loneWords > 0) {
        return tr("Tiles erased: %1. Your words that have no partner are kept: give each a twin or a match.")
            .arg(odd.erasedCount());
    }
    return odd.fix.empty() ? tr("Every count is even already.")
                           : tr("The counts are even now. Tiles erased: %1.").arg(odd.erasedCount());
}

AnalysisPanel::Finding AnalysisPanel::finding() const {
    const Analysis& result = analysis_.result();
    if (result.verdict == Verdict::Unwinnable) {
        return obstacle();
    }
    if (result.verdict == Verdict::Winnable) {
        const QString proof = analysis_.wasWonInPlay() ? tr("You proved it by winning.") + u'\n' : QString();
        return {&Theme::success, tr("Winnable"), proof + difficulty()};
    }
    if (canvas_.board().tileCount() == 0) {
        return {&Theme::mutedText, tr("No tiles yet"), tr("The board is checked as you draw.")};
    }
    if (result.stage != Analysis::Stage::Done) {
        return {&Theme::mutedText, tr("Checking…"), tr("You can go on drawing.")};
    }
    return {&Theme::warning, tr("Undecided"),
            canvas_.board().undealtCount() > 0 ? tr("No winnable deal was found in time, and none was ruled "
                                                    "out. More room or longer links would help.")
                                               : tr("The search found neither a win nor a proof that there "
                                                    "is none. Winning a test play settles it.")};
}

AnalysisPanel::Finding AnalysisPanel::obstacle() const {
    const Analysis& result = analysis_.result();
    QStringList reasons;
    if (!result.odd.tiles.empty()) {
        reasons += tr("Tiles go in pairs, and the ones marked ! leave one over.");
    }
    if (const Rules& rules = canvas_.board().rules;
        !rules.link.isRook() && (result.flaw == Flaw::OddRoom || result.flaw == Flaw::SpareColour ||
                                 result.flaw == Flaw::NoFirstMove)) {
        reasons += flawText(result.flaw, rules);
    }
    if (result.odd.loneWords > 0) {
        reasons += tr("Give each word that is alone a twin or a match.");
    }
    if (!result.neverLinkable.empty()) {
        reasons += tr("Tiles that can never be linked, marked ×: %L1.").arg(result.neverLinkable.size());
    }
    if (reasons.isEmpty()) {
        reasons += result.stuck.empty()
                       ? tr("No order of moves clears the board.")
                       : tr("No order of moves clears the board. Tiles that stay stuck, marked in "
                            "red: %L1.")
                             .arg(result.stuck.size());
    }
    const bool isOnlyOdd = !result.odd.tiles.empty() && result.neverLinkable.empty();
    return {isOnlyOdd ? &Theme::warning : &Theme::danger, isOnlyOdd ? tr("Odd counts") : tr("Unwinnable"),
            reasons.join(u'\n')};
}

QString AnalysisPanel::difficulty() const {
    const Analysis& result = analysis_.result();
    if (canvas_.board().undealtCount() > 0) {
        return tr("The ? tiles get new faces for each game, or you can deal them now.");
    }
    if (!difficultyMayVary(canvas_.board())) {
        return tr("Each tile has one partner, so no move can lose.");
    }
    if (result.stage == Analysis::Stage::Difficulty) {
        return tr("Measuring the difficulty…");
    }
    if (!result.luck) {
        return tr("The board is too large to measure its difficulty.");
    }
    return tr("%1: random play won %L2 of %L3 games.")
        .arg(RulesEditor::titleOf(result.luck->difficulty()))
        .arg(result.luck->wins)
        .arg(result.luck->games);
}

void AnalysisPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        showFinding();
    }
}

void AnalysisPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    useInk(painter, withAlpha(colour_, 0.45), withAlpha(colour_, 0.08));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace linkleap
