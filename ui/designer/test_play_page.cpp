#include "designer/test_play_page.h"

#include "board/rules_editor.h"
#include "designer/deal_panel.h"
#include "designer/panel_parts.h"
#include "linkup/session/game_setup.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace linkleap {

TestPlayPage::TestPlayPage(SolverModel& solver)
    : solver_(solver), card_(new MessageCard(&board_)), status_(makeText()) {
    auto* title = new QLabel(tr("Test play"));
    title->setFont(scaledFont(font(), 1.15, QFont::Bold));
    auto* restart = new QPushButton(themedIcon(u"restart"_s), tr("Restart"));
    auto* back = new QPushButton(themedIcon(u"design"_s), tr("Back to Design"));
    back->setToolTip(tr("The design is as you left it (Esc)"));
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(14, 6, 10, 6);
    bar->setSpacing(10);
    bar->addWidget(title);
    bar->addWidget(status_, 1);
    bar->addWidget(restart);
    bar->addWidget(back);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(&board_, 1);
    layout->addLayout(bar);
    setFocusProxy(&board_);

    connect(restart, &QPushButton::clicked, this, [this] {
        session_.restart();
        board_.setFocus();
    });
    connect(back, &QPushButton::clicked, this, &TestPlayPage::leaving);
    connect(&session_, &LiveSession::moved, this, &TestPlayPage::followGame);
}

void TestPlayPage::start(const DealRequest& request) {
    if (request.shape.undealtCount() == 0) {
        play(request.shape);
        return;
    }
    Board table(request.shape.width(), request.shape.height());
    table.rules = request.shape.rules;
    play(table);
    status_->clear();
    const MessageCard::Button back{tr("Back to Design"), [this] { emit leaving(); }};
    card_->present({.title = tr("Dealing…"), .buttons = {back}});
    question_ = solver_.deal(request, [this, back](Deal deal) {
        if (deal.verdict == Verdict::Winnable) {
            play(std::move(deal.board));
        } else {
            card_->present({tr("It cannot be dealt"), DealPanel::failureOf(deal), {back}});
        }
    });
}

void TestPlayPage::stop() {
    question_.cancel();
    card_->dismiss();
}

void TestPlayPage::play(Board board) {
    session_.start(freshGame({.board = std::move(board)}, Pace::Relaxed));
}

void TestPlayPage::step(int moves) {
    if (moves < 0) {
        session_.undo();
    } else {
        session_.redo();
    }
}

void TestPlayPage::followGame() {
    stop();
    const Game& game = session_.game();
    QStringList facts{tr("Tiles left: %L1").arg(game.tilesLeft()),
                      RulesEditor::summaryOf(game.board().rules)};
    facts.removeAll(QString());
    status_->setText(facts.join(u" · "_s));

    const MessageCard::Button back{tr("Back to Design"), [this] { emit leaving(); }};
    if (game.isWon()) {
        emit won();
        card_->present({tr("Cleared!"),
                        tr("Your win proves that the board is winnable."),
                        {back, {tr("Play Again"), [this] { session_.restart(); }}}});
    } else if (game.tilesLeft() > 0) {
        question_ = solver_.countPairs(game.board(), 1, [this, back](int pairs) {
            QList<MessageCard::Button> buttons{back};
            if (session_.mayUndo()) {
                buttons.prepend({tr("Undo"), [this] { session_.undo(); }});
            }
            if (pairs == 0) {
                card_->present(
                    {.title = tr("No pair can be linked"), .buttons = buttons, .place = Qt::AlignBottom});
            }
        });
    }
}

void TestPlayPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit leaving();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace linkleap
