#include "knight/knight_mode.h"

#include "knight/figure/figure_dialog.h"
#include "knight/judge/case_bar.h"
#include "knight/know/know_activity.h"
#include "knight/piece/piece_panel.h"
#include "knight/piece_editing.h"
#include "knight/route/block_activity.h"
#include "knight/route/route_activity.h"
#include "knight/route/watch_activity.h"
#include "knight/scene/notice.h"
#include "knight/scene/scene_panel.h"
#include "knight/tour/tour_activity.h"
#include "knight/walk/walk_activity.h"
#include "knight/wording.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QScrollArea>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap {

KnightMode::KnightMode(Background& solver, QWidget* parent)
    : Mode(parent), solver_(solver), files_(document_, this), finder_(document_, solver),
      puzzles_(document_, solver), scorer_(document_),
      canvas_(new KnightCanvas(document_, finder_, solver, this)) {
    makeSteppingActions();
    makeActivities();
    layOut();
    makeMenus();
    setFocusProxy(canvas_);

    auto* notice = new Notice(canvas_);
    connect(&document_, &SceneDocument::refused, notice,
            [notice](const QString& cause) { notice->present(Wording::refusal(cause)); });
    connect(&document_, &SceneDocument::changed, notice, &QWidget::hide);
    connect(&document_, &SceneDocument::settled, this, &KnightMode::showTitle);
    connect(&document_, &SceneDocument::saved, this, &KnightMode::showTitle);
    connect(&document_, &SceneDocument::replaced, this, &KnightMode::presentScene);
    connect(&files_, &SceneFiles::pasted, this,
            [this](const Scene& pasted) { replaceScene(pasted, {}, tr("Paste Scene")); });
    connect(&files_, &SceneFiles::saved, this, &Mode::fileUsed);
    connect(&puzzles_, &PuzzleDealer::dealt, this, [this](const Scene& puzzle) {
        replaceScene(puzzle, {}, tr("New Puzzle"));
        canvas_->setFocus();
    });
    setActivity(demandedActivity() != nullptr ? *demandedActivity() : *activities_.front());
    connect(&document_, &SceneDocument::settled, this, &KnightMode::refreshCommands);
    connect(&document_, &SceneDocument::settled, this, &KnightMode::noteAnswerOnShow);
    presentAgain();
    showTitle();
}

// The widgets use the members, so they are deleted first. Before that the focus is cleared, because a field
// that loses it commits its text, which reaches every other widget.
KnightMode::~KnightMode() {
    document_.history().disconnect(this);
    if (isAncestorOf(QApplication::focusWidget())) {
        QApplication::focusWidget()->clearFocus();
    }
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) {
        delete child;
    }
}

void KnightMode::makeActivities() {
    const ActivityContext context{document_, finder_, solver_, *canvas_, steps_};
    Activity& route = *activities_.emplace_back(std::make_unique<RouteActivity>(context));
    activities_.push_back(std::make_unique<BlockActivity>(context, route));
    activities_.push_back(std::make_unique<WalkActivity>(context, puzzles_, scorer_));
    activities_.push_back(std::make_unique<TourActivity>(context));
    activities_.push_back(std::make_unique<WatchActivity>(context));
    activities_.push_back(std::make_unique<KnowActivity>(context));
    for (const auto& activity : activities_) {
        connect(activity.get(), &Activity::changed, canvas_, qOverload<>(&QWidget::update));
        connect(activity.get(), &Activity::changed, this, &KnightMode::refreshCommands);
        connect(activity.get(), &Activity::answerWanted, this, [this, &route] { setActivity(route); });
    }
}

void KnightMode::layOut() {
    panel_ = new ScenePanel(document_);
    for (const auto& activity : activities_) {
        panel_->addActivity(*activity);
    }
    auto* side = new QScrollArea;
    side->setWidget(panel_);
    side->setWidgetResizable(true);
    side->setFrameShape(QFrame::NoFrame);
    side->setFocusPolicy(Qt::NoFocus);
    side->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    side->setFixedWidth(std::max(284, panel_->minimumSizeHint().width() + 16));
    cases_ = new CaseBar(solver_, previousCase_, nextCase_);

    auto* row = new QHBoxLayout(this);
    auto* column = new QVBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    row->addLayout(column, 1);
    column->addWidget(cases_);
    column->addWidget(canvas_, 1);
    for (const auto& activity : activities_) {
        if (column->indexOf(&activity->strip()) < 0) { // two may share one
            column->addWidget(&activity->strip());
        }
    }

    connect(&panel_->piecePanel(), &PiecePanel::linkUpWanted, this, &KnightMode::linkUpWanted);
    connect(panel_, &ScenePanel::endTyped, this, &KnightMode::presentAgain);
    connect(cases_, &CaseBar::chosen, this,
            [this](const Scene& chosen) { document_.replace(chosen, {}, tr("Open Case")); });
}

void KnightMode::setActivity(Activity& activity) {
    canvas_->setActivity(activity);
    // The others are hidden first, or the canvas would shrink for a moment.
    for (const auto& other : activities_) {
        if (&other->strip() != &activity.strip()) {
            other->strip().hide();
        }
    }
    activity.strip().show();
    refreshCommands();
    noteAnswerOnShow();
}

void KnightMode::noteAnswerOnShow() {
    if (scene().puzzle && !canvas_->activity().traits().hidesRoute) {
        scorer_.note(PuzzleMark::AnswerSeen);
    }
}

Activity* KnightMode::demandedActivity() const {
    const auto demanding =
        std::ranges::find(activities_, Activity::Claim::Demands,
                          [this](const auto& activity) { return activity->claimOn(scene()); });
    return demanding != activities_.end() ? demanding->get() : nullptr;
}

void KnightMode::presentScene() {
    if (Activity* demanded = demandedActivity()) {
        setActivity(*demanded);
    } else if (canvas_->activity().claimOn(scene()) == Activity::Claim::Declines) {
        setActivity(*activities_.front());
    }
    presentAgain();
}

void KnightMode::presentAgain() {
    canvas_->fitWhenAnswered();
    canvas_->activity().presentAgain();
}

void KnightMode::replaceScene(Scene scene, const QString& path, const QString& what) {
    cases_->setCases({}, {});
    document_.replace(std::move(scene), path, what);
}

void KnightMode::openScene(Scene scene, const QString& path) {
    replaceScene(std::move(scene), path, tr("Open Scene"));
}

void KnightMode::openCases(std::vector<KnightCase> cases, const QString& path) {
    cases_->setCases(std::move(cases), QFileInfo(path).fileName());
}

void KnightMode::openPiece(const Piece& piece) {
    if (document_.edit(scene().withPiece(normalised(piece)), tr("Change Piece"))) {
        presentScene();
    }
}

void KnightMode::exportFigure() {
    if (figureDialog_ == nullptr) {
        figureDialog_ = new FigureDialog({document_, finder_, solver_, *canvas_, steps_}, files_, this);
    }
    canvas_->activity().setPlaying(false);
    figureDialog_->open();
}

void KnightMode::showTitle() {
    setWindowTitle(document_.path().isEmpty()
                       ? tr("Knight")
                       : QFileInfo(document_.path()).fileName().replace(u"[*]"_s, u"[*][*]"_s) + u"[*]"_s);
    setWindowModified(document_.differsFromFile());
}

// There is nothing to ask: the scene comes back at the next start, saved under a name or not.
bool KnightMode::prepareToClose() {
    document_.commit({}); // an unfinished drag or word is kept as it shows
    return files_.finish();
}

void KnightMode::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int lowestRoomy = 560;
    panel_->setCompact(height() < lowestRoomy);
}

void KnightMode::hideEvent(QHideEvent* /*event*/) {
    canvas_->activity().setPlaying(false);
}

} // namespace linkleap
