#include "designer/test_play_page.h"

#include "board/rules_editor.h"
#include "board/view/solution_player.h"
#include "design/analysis.h"
#include "designer/panels/deal_panel.h"
#include "designer/panels/panel_parts.h"
#include "linkup/session/game_setup.h"
#include "linkup/solve/position/removable_pairs.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace linkleap {

TestPlayPage::TestPlayPage(Background& solver)
    : solver_(solver), card_(new MessageCard(&board_)),
      coach_(session_, board_, *card_, solver, Coach::Switch::SetOn),
      title_(makeLabel(tr("Test play"), {.scale = 1.15, .bold = true})),
      status_(makeLabel({}, {.wraps = true})),
      indication_(makeLabel({}, {.bold = true, .name = "testIndication"})),
      hint_(withName(new QPushButton(themedIcon(u"hint"_s), tr("Hint")), "testHint")),
      coaching_(withName(new QPushButton(themedIcon(u"coach"_s), tr("Coach")), "testCoach")),
      solution_(withName(new QPushButton(themedIcon(u"solution"_s), tr("Solution")), "testSolution")),
      restart_(new QPushButton(themedIcon(u"restart"_s), tr("Restart"))) {
    hint_->setToolTip(tr("Shows a pair that keeps the win (H)"));
    coaching_->setToolTip(tr("Says after each move whether the board can still be won (C)"));
    coaching_->setCheckable(true);
    solution_->setToolTip(solution_->text());
    restart_->setToolTip(restart_->text());
    for (QPushButton* button : {hint_, coaching_, solution_, restart_}) {
        button->setAccessibleName(button->text());
    }
    auto* back = new QPushButton(themedIcon(u"design"_s), tr("Back to Design"));
    back->setToolTip(tr("The design is as you left it (Esc)"));
    for (QPushButton* help : {hint_, coaching_, solution_}) {
        help->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the board
    }
    QLayout* bar =
        rowOf({title_, {status_, 1}, indication_, hint_, coaching_, solution_, restart_, back}, 10);
    bar->setContentsMargins(14, 6, 10, 6);
    setLayout(columnOf({{&board_, 1}, new SolutionPlayer(session_, this), bar}, 0));
    setFocusProxy(&board_);

    connect(restart_, &QPushButton::clicked, this, [this] {
        session_.restart();
        board_.setFocus();
    });
    connect(back, &QPushButton::clicked, this, &TestPlayPage::leaving);
    connect(hint_, &QPushButton::clicked, &coach_, &Coach::hint);
    connect(coaching_, &QPushButton::toggled, &coach_, &Coach::setOn);
    connect(solution_, &QPushButton::clicked, &coach_, &Coach::findSolution);
    connect(&session_, &LiveSession::moved, this, &TestPlayPage::followGame);
    connect(&session_, &LiveSession::updated, this, &TestPlayPage::showHelp);
    connect(&coach_, &Coach::updated, this, &TestPlayPage::showHelp);
}

void TestPlayPage::startSolution(const DealRequest& request) {
    start(request, [this] {
        if (session_.verdict() != Verdict::Undecided) {
            coach_.findSolution();
            return;
        }
        // The search gets the budget that the analysis had, so it finds the win that the analysis reported.
        question_ = solver_.ask(
            withEffort(Analysis::solvingWork, solveBoard, session_.game().board()),
            [this](Solution solution) {
                session_.learn(std::move(solution));
                coach_.findSolution();
            },
            Solution());
    });
}

void TestPlayPage::start(const DealRequest& request, const std::function<void()>& then) {
    if (request.shape.undealtCount() == 0) {
        play({.board = request.shape});
        then();
        return;
    }
    Board table(request.shape.width(), request.shape.height());
    table.rules = request.shape.rules;
    play({.board = table});
    status_->clear();
    const MessageCard::Button back{tr("Back to Design"), [this] { emit leaving(); }};
    card_->present({.title = tr("Dealing…"), .buttons = {back}});
    question_ = solver_.ask(
        withEffort(Effort::unlimited, dealBoard, request),
        [this, back, then](Deal deal) {
            if (deal.verdict == Verdict::Winnable) {
                play(std::move(deal));
                then();
            } else {
                card_->present(
                    {tr("It cannot be dealt"), DealPanel::failureOf(deal, board_.board().rules), {back}});
            }
        },
        Deal());
}

void TestPlayPage::stop() {
    session_.leaveSolution();
    coach_.stop();
    question_.cancel();
    card_->dismiss();
}

void TestPlayPage::play(Deal deal) {
    session_.start(freshGame(std::move(deal), Pace::Relaxed));
}

void TestPlayPage::step(int moves) {
    if (moves < 0) {
        session_.undo();
    } else {
        session_.redo();
    }
}

void TestPlayPage::followGame() {
    question_.cancel();
    card_->dismiss();
    const Game& game = session_.game();
    QStringList facts{tr("Tiles left: %L1").arg(game.tilesLeft()),
                      RulesEditor::summaryOf(game.board().rules)};
    facts.removeAll(QString());
    status_->setText(facts.join(u" · "_s));

    if (session_.isShowingSolution()) {
        return;
    }
    if (game.isWon()) {
        showWin();
    } else if (game.tilesLeft() > 0) {
        question_ = solver_.ask(
            [board = game.board()](const std::stop_token&) { return removablePairs(board, 1).empty(); },
            [this](bool isStuck) {
                if (isStuck) {
                    coach_.offerWaysOn(tr("No pair can be linked"), {});
                }
            });
    }
}

void TestPlayPage::showWin() {
    const bool wasShuffled = std::ranges::any_of(session_.game().actions(), [](const Action& action) {
        return std::holds_alternative<Shuffle>(action);
    });
    if (!wasShuffled) {
        emit won();
    }
    card_->present({tr("Cleared!"),
                    wasShuffled ? tr("A win after a shuffle does not prove that the board is winnable.")
                                : tr("Your win proves that the board is winnable."),
                    {{tr("Back to Design"), [this] { emit leaving(); }},
                     {tr("Play Again"), [this] { session_.restart(); }}}});
}

void TestPlayPage::showHelp() {
    hint_->setEnabled(session_.mayHint());
    solution_->setEnabled(session_.maySeeSolution());
    const Coach::Indication shown = coach_.isWorking() ? Coach::Indication::Thinking : coach_.indication();
    tint(*indication_, Coach::colourOf(shown, Theme::of(palette())));
    indication_->setText(Coach::wordsFor(shown));
}

void TestPlayPage::resizeEvent(QResizeEvent* /*event*/) {
    const bool isRoomy = width() >= 54 * fontMetrics().height();
    title_->setVisible(isRoomy);
    for (QPushButton* button : {hint_, coaching_, solution_, restart_}) {
        button->setText(isRoomy ? button->accessibleName() : QString());
    }
}

void TestPlayPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit leaving();
    } else if (event->keyCombination() == QKeyCombination(Qt::Key_H)) {
        hint_->click();
    } else if (event->keyCombination() == QKeyCombination(Qt::Key_C)) {
        coaching_->click();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace linkleap
