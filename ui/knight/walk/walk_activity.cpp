#include "knight/walk/walk_activity.h"

#include "knight/canvas/knight_canvas.h"
#include "knight/route/route_layer.h"
#include "knight/wording.h"
#include "solver/geometry.h"

#include <QComboBox>
#include <QPushButton>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace linkleap {

WalkActivity::WalkActivity(const ActivityContext& context, PuzzleDealer& puzzles, PuzzleScorer& scorer)
    : Activity(context, {.name = tr("By H&and"),
                         .icon = u"hand"_s,
                         .key = Qt::Key_J,
                         .tip = tr("Make the jumps yourself, against par"),
                         .hint = tr("Par is the fewest moves that reach the flag. Undo takes a jump back."),
                         .steps = true,
                         .takesEveryClick = true,
                         .givesHints = true,
                         .hidesRoute = true}),
      solver_(context.solver), scorer_(scorer),
      strip_(new WalkStrip(context.document, context.finder, scorer)), panel_(makePuzzlePanel(puzzles)) {
    connect(strip_, &WalkStrip::hintWanted, this, &WalkActivity::giveHint);
    connect(strip_, &WalkStrip::answerWanted, this, [this] {
        scorer_.note(PuzzleMark::AnswerSeen);
        emit answerWanted();
    });
    connect(&context.finder, &RouteFinder::answerChanged, this, &WalkActivity::scoreArrival);
    connect(&context.document, &SceneDocument::changed, this, [this] {
        hintQuestion_.cancel();
        hint_.reset();
        hasJumped_ = false;
    });
}

QWidget* WalkActivity::makePuzzlePanel(PuzzleDealer& puzzles) {
    auto* back = onClick(new QPushButton(themedIcon(u"previous"_s), tr("Back to My Scene")), "ownScene", this,
                         &WalkActivity::ownSceneWanted);
    auto* pieces = withName(new QComboBox, "puzzlePiece", tr("Piece of the puzzle"));
    pieces->addItems({tr("Any piece"), tr("My piece")});
    auto* levels = withName(new QComboBox, "puzzleLevel", tr("Puzzle difficulty"));
    for (const PuzzleLevel level : {PuzzleLevel::Easy, PuzzleLevel::Medium, PuzzleLevel::Hard}) {
        levels->addItem(Wording::levelName(level));
    }
    QBoxLayout* figures = rowOf({});
    const auto addFigure = [figures](const char* name, const QString& caption, const QString& tip) {
        QLabel* figure = makeLabel({}, {.scale = 1.45, .bold = true, .name = name});
        QLabel* label = makeLabel(caption, {.quiet = true, .buddy = figure});
        for (QLabel* part : {figure, label}) {
            part->setAlignment(Qt::AlignCenter);
            part->setToolTip(tip);
        }
        figures->addLayout(columnOf({figure, label}, 0), 1);
        return figure;
    };
    QLabel* solved =
        addFigure("solved", tr("Solved"), tr("Puzzles of this difficulty solved at par with no help"));
    QLabel* streak = addFigure("streak", tr("Streak"),
                               tr("Solved in a row. Help ends it, and so does reaching the flag over par."));
    QLabel* best = addFigure("bestStreak", tr("Best streak"), {});
    QWidget* panel = widgetOf(columnOf({rowOf({{levels, 1}, {pieces, 1}}), widgetOf(figures), back}));

    const auto refresh = [=, this, &puzzles] {
        levels->setCurrentIndex(static_cast<int>(puzzles.level()));
        figures->parentWidget()->setVisible(scene().puzzle && !scene().puzzle->hasOwnPiece);
        pieces->setCurrentIndex(puzzles.usesOwnPiece() ? 1 : 0);
        back->setVisible(scene().puzzle.has_value());
        const PuzzleRecord& record = scorer_.record(puzzles.level());
        solved->setText(Wording::number(record.solved));
        streak->setText(Wording::number(record.streak));
        best->setText(Wording::number(record.bestStreak));
    };
    for (const QComboBox* list : {levels, pieces}) {
        connect(list, &QComboBox::activated, &puzzles, [=, &puzzles] {
            puzzles.deal(static_cast<PuzzleLevel>(levels->currentIndex()), pieces->currentIndex() == 1);
        });
    }
    connect(&puzzles, &PuzzleDealer::kindChanged, panel, refresh);
    connect(&scorer_, &PuzzleScorer::changed, panel, refresh);
    connect(&document(), &SceneDocument::settled, panel, refresh);
    refresh();
    return panel;
}

Activity::Claim WalkActivity::claimOn(const Scene& opened) const {
    return opened.puzzle || !opened.walk.empty() ? Claim::Demands : Claim::Declines;
}

void WalkActivity::enter() {
    canvas().setCursorCell(scene().walkEnd());
}

std::optional<Rect> WalkActivity::closeUp() const {
    const Point piece = scene().walkEnd();
    return Rect{piece, piece}.grown(longestOf(stepsOf(scene().piece)) + 3);
}

const std::vector<Point>& WalkActivity::landings() const {
    if (landingsScene_ != document().snapshot()) {
        landingsScene_ = document().snapshot();
        landings_ = scene().landings();
    }
    return landings_;
}

bool WalkActivity::isLanding(Point square) const {
    return std::ranges::binary_search(landings(), square);
}

void WalkActivity::paint(const Stage& stage) const {
    const Route walk = stage.showsAnswer ? routeWalked(scene()) : Route(scene().start);
    paintRoute(stage, walk, walk.moveCount());
    if (stage.showsAnswer) {
        paintLandings(stage, walk.end(), landings());
    }
    if (stage.showsAnswer && hint_) {
        paintHint(stage, walk.end(), *hint_);
    }
    paintMarkers(stage, walk.end(), walk.end() == scene().target ? stage.theme.success : stage.theme.accent);
}

QString WalkActivity::remarkOn(Point square) const {
    return isLanding(square) ? tr("one jump away") : QString();
}

std::optional<Point> WalkActivity::clickableAt(const Pointer& pointer) const {
    return isLanding(pointer.square()) ? std::optional(pointer.square()) : std::nullopt;
}

void WalkActivity::activate(Point square) {
    if (isLanding(square)) {
        Scene next = scene();
        next.walk.push_back(square);
        hasJumped_ = document().edit(next, tr("Jump"));
        canvas().reveal(square);
        scoreArrival();
    }
}

void WalkActivity::stepBy(int steps) {
    if (steps < 0 && !scene().walk.empty()) {
        document().edit(scene().withWalkRewound(scene().walk.size() - 1), tr("Take Back"));
    }
}

void WalkActivity::scoreArrival() {
    if (scene().walkEnd() == scene().target && finder().isCurrent() && finder().route() != nullptr &&
        std::exchange(hasJumped_, false)) {
        const bool madePar = judgeWalk(scene(), finder().route()->moveCount()) == WalkStanding::SolvedAtPar;
        scorer_.note(madePar ? PuzzleMark::Solved : PuzzleMark::OverPar);
    }
}

void WalkActivity::giveHint() {
    hintQuestion_ = solver_.ask(
        [walked = document().snapshot()](const std::stop_token& stop) { return findWalkHint(*walked, stop); },
        [this](const std::optional<WalkHint>& hint) {
            if (hint) {
                takeHint(*hint);
            }
        });
}

void WalkActivity::takeHint(const WalkHint& hint) {
    const auto takenBack = static_cast<int>(scene().walk.size() - hint.jumpsToKeep);
    scorer_.note(PuzzleMark::Hinted);
    if (takenBack > 0) {
        document().edit(scene().withWalkRewound(hint.jumpsToKeep), tr("Take Back"));
    }
    hint_ = hint.next;
    strip_->showHint(hint.next, takenBack);
    canvas().setCursorCell(hint.next);
    canvas().reveal(hint.next);
    emit changed();
}

} // namespace linkleap
