#include "designer/analysis_panel.h"

#include "board/rules_editor.h"
#include "design/census.h"
#include "designer/panel_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QPushButton>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace linkleap {

AnalysisPanel::AnalysisPanel(const DesignCanvas& canvas, const LiveAnalysis& analysis, QAction* fixOddCounts)
    : canvas_(canvas), analysis_(analysis), verdict_(makeText()), detail_(makeText()), counts_(makeText()),
      fix_(new QPushButton(fixOddCounts->iconText())) {
    verdict_->setObjectName("verdict");
    detail_->setObjectName("detail");
    counts_->setObjectName("counts");
    fix_->setObjectName("fix");
    verdict_->setFont(scaledFont(font(), 1.25, QFont::Bold));
    counts_->setForegroundRole(QPalette::PlaceholderText);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    for (QWidget* widget : std::array<QWidget*, 4>{verdict_, detail_, fix_, counts_}) {
        layout->addWidget(widget);
    }

    connect(fix_, &QPushButton::clicked, fixOddCounts, &QAction::trigger);
    patience_.setSingleShot(true);
    patience_.setInterval(120ms);
    connect(&patience_, &QTimer::timeout, this, &AnalysisPanel::showFinding);
    connect(&analysis, &LiveAnalysis::changed, this, [this] {
        if (analysis_.result().stage == Analysis::Stage::Done) {
            patience_.stop();
            showFinding();
        } else if (!patience_.isActive()) {
            patience_.start();
        }
    });
    connect(&canvas, &DesignCanvas::boardShown, this, &AnalysisPanel::showCounts);
    showCounts();
    showFinding();
}

void AnalysisPanel::showCounts() {
    const Census census = takeCensus(canvas_.board());
    QStringList lines{tr("Tiles: %L1 · Faces: %L2").arg(census.tiles).arg(census.faces)};
    if (census.undealt > 0 || census.walls > 0) {
        lines += tr("To deal: %L1 · Walls: %L2").arg(census.undealt).arg(census.walls);
    }
    counts_->setText(lines.join(u'\n'));
}

void AnalysisPanel::showFinding() {
    const Finding found = finding();
    colour_ = Theme::of(palette()).*found.colour;
    QPalette tinted;
    tinted.setColor(QPalette::WindowText, colour_);
    verdict_->setPalette(tinted);
    verdict_->setText(found.title);
    detail_->setText(found.detail);
    fix_->setVisible(!analysis_.result().odd.fix.empty());
    update();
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
                                                    "out. More room or more segments would help.")
                                               : tr("The search found neither a win nor a proof that there "
                                                    "is none. Winning a test play settles it.")};
}

AnalysisPanel::Finding AnalysisPanel::obstacle() const {
    const Analysis& result = analysis_.result();
    QStringList reasons;
    if (!result.odd.tiles.empty()) {
        reasons += tr("Tiles go in pairs, and the ones marked ! leave one over.");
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
    if (result.stage != Analysis::Stage::Done) {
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
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(withAlpha(colour_, 0.45));
    painter.setBrush(withAlpha(colour_, 0.08));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
}

} // namespace linkleap
