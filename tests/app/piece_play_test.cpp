#include "board/rules_editor.h"
#include "board/view/piece_guide.h"
#include "design/templates.h"
#include "formats/text/rule_names.h"
#include "knight/knight_mode.h"
#include "linkup/ways/arcade.h"
#include "play/dialogs/new_game_dialog.h"
#include "shell/pieces/piece_chooser.h"
#include "shell/pieces/piece_names.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

using namespace linkleap;
using namespace Qt::StringLiterals;

class PiecePlayTest : public PlayerTest {
    Q_OBJECT

    const Rules byKnight_{.link = LinkPiece::leaper({1, 2})};

    PieceGuide& guide() { return *player_->board().findChild<PieceGuide*>(); }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void theCardWidensForALongerName() {
        Board board = plain::boardOf("A . . / . . A", byKnight_);
        QVERIFY(player_->play(board));
        board.rules.link = readLink(u"xiangqi-horse"_s);
        QVERIFY(player_->play(board));
        for (const QLabel* label : guide().findChildren<QLabel*>()) {
            EVENTUALLY_VERIFY(label->width() >= label->sizeHint().width());
        }
    }

    void aNameStaysTextInEveryLabelAndToolTip() {
        const QString name = u"<h1>A&B</h1>"_s;
        const Rules rules{.link = LinkPiece::leaper({1, 5})};
        QCOMPARE(PieceNames::keep(rules.link.piece(), name), QString());
        const auto timesShownAsText = [&] {
            int times = 0;
            for (const QWidget* widget : QApplication::allWidgets()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                const bool shows = label != nullptr && label->text().contains(name);
                if ((shows && (label->textFormat() != Qt::PlainText || label->buddy() != nullptr)) ||
                    widget->toolTip().contains(name)) {
                    return -1;
                }
                times += shows ? 1 : 0;
            }
            return times;
        };
        QVERIFY(player_->play(plain::boardOf("A . . . . . / . . . . . A", rules)));
        const int inTheGame = timesShownAsText();
        QVERIFY(inTheGame > 0);
        player_->key(Qt::Key_N, Qt::ControlModifier);
        auto& chooser = *player_->window.findChild<NewGameDialog*>()->findChild<PieceChooser*>();
        QTest::keyClick(&chooser, Qt::Key_Home);
        QVERIFY(player_->settle());
        QCOMPARE(chooser.currentText(), name);
        QVERIFY(timesShownAsText() > inTheGame);
    }

    void winsAKnightLinkedGameByMouse() {
        Board shape(6, 4, Cell::undealt());
        shape.rules = byKnight_;
        QVERIFY(!guide().isVisible());
        QVERIFY(player_->play(shape));
        QVERIFY(guide().isVisible());
        QVERIFY(player_->tip().contains(u"at most 3 leaps"));
        QVERIFY(!guide().geometry().intersects(player_->board().camera().rectOf(shape.linkArea()).toRect()));
        for (const Pair pair : player_->winningMoves()) {
            player_->take(pair);
            const std::vector<Route> shown = player_->board().shownLinks();
            QVERIFY(!shown.empty() && shown.back().moveCount() <= 3);
            for (const Route::Leg& leg : shown.back().legs()) {
                QCOMPARE(dot(leg.step, leg.step), 5);
            }
        }
        QVERIFY(player_->game().isWon());
    }

    void aSelectedTileShowsItsReachAndARefusalCountsLeaps() {
        QVERIFY(player_->play(plain::boardOf("A . . B / . . A . / . . A . / A . . B", byKnight_)));
        PlayBoard& board = player_->board();
        clickCell(board, {1, 1});
        QCOMPARE(board.reach()->at({3, 2}), 1);
        QCOMPARE(board.reach()->at({4, 2}), 2);
        QVERIFY(!board.reach()->reaches({3, 3}));
        QVERIFY(board.describeCell({4, 2}).endsWith(u", 2 leaps away"));
        auto* showsReach = guide().findChild<QCheckBox*>();
        QTest::mouseClick(showsReach, Qt::LeftButton, {}, {6, showsReach->height() / 2});
        QVERIFY(!board.reach());
        clickCell(board, {3, 3});
        QCOMPARE(board.remark()->text, u"Needs 4 leaps, 3 allowed"_s);
        QCOMPARE(board.remark()->link->moveCount(), 4);
    }

    void aPairWithNoRouteShowsAllThatATileCanReach() {
        QVERIFY(player_->play(plain::boardOf("A A . / B . . / . B .", {.link = LinkPiece::rider({1, 1})})));
        player_->take({{1, 1}, {2, 1}});
        const Remark& remark = player_->board().remark().value();
        QVERIFY(remark.text.contains(u"keeps to one colour"));
        const auto& [tile, moves] = remark.enclosure.value();
        QCOMPARE(moves.at(tile + Point{1, 1}), 1);
        QVERIFY(!moves.reaches(tile + Point{0, 1}));
    }

    void aPieceGoesToKnightModeAndComesBackAsAGame() {
        const Rules byBishop{.link = LinkPiece::rider({1, 1})};
        QVERIFY(player_->play(plain::boardOf("A . / . A", byBishop)));
        QTest::mouseClick(guide().findChild<QToolButton*>(), Qt::LeftButton);
        QVERIFY(player_->window.page() == MainWindow::Page::Knight);
        QTest::mouseClick(player_->window.findChild<QToolButton*>(u"linkUp"_s), Qt::LeftButton);
        QVERIFY(player_->settle());
        QVERIFY(player_->window.page() == MainWindow::Page::Play);
        QVERIFY(player_->game().board().rules == byBishop);
        QCOMPARE(player_->game().tilesLeft(), 96);
    }

    void theArcadeBringsAPieceOnceItIsMetAndTeachesItBeforeItsClockRuns() {
        for (const bool isMet : {false, true}) {
            if (isMet) {
                QVERIFY(player_->play(plain::boardOf("A . / . A", {.link = LinkPiece::rider({1, 1})})));
                player_->win();
            }
            player_->session().start(ArcadeRun{.board = 3}.game({.board = plain::boardOf("A A")}));
            player_->session().setPaused(false);
            player_->win();
            EVENTUALLY_COMPARE(player_->cardTitle(), u"Board 3 cleared!"_s);
            QCOMPARE(player_->card().text().contains(u"Bishop"), isMet);
        }
        QVERIFY(player_->card().text().contains(u"Bishop") && player_->card().text().contains(u"Twins go"));
        QVERIFY(PlayDriver::press(player_->card(), u"Next board"_s) && player_->settle());
        QVERIFY(guide().isVisible());
    }

    void aShapeThatThePieceCannotClearIsRefusedWithTheReason() {
        Board shape(6, 5, Cell::undealt());
        shape.rules.link = LinkPiece::rider({1, 1});
        Effort effort;
        QVERIFY(whyNotDealt(shape, dealBoard({shape}, effort)).contains(u"as a bishop keeps its colour"));
    }

    void aPieceThatNeedsRoomGetsAShapeThatItCanClear() {
        for (const QString& name : {u"xiangqi-horse"_s, u"xiangqi-elephant"_s, u"giraffe"_s}) {
            Effort effort(Effort::oneSecond / 4);
            QVERIFY2(dealBoard({shapeForPiece(readLink(name))}, effort).verdict == Verdict::Winnable,
                     qPrintable(name));
        }
    }

    void theEditorCountsAsThePieceDoes() {
        QWidget form;
        const RulesEditor& editor = *new RulesEditor(new QFormLayout(&form));
        const auto* limit = form.findChild<QSpinBox*>();
        QCOMPARE(limit->value(), 2);
        QTest::keyClicks(form.findChild<PieceChooser*>(), u"Kn"_s);
        QVERIFY(editor.rules() == byKnight_);
        QCOMPARE(limit->value(), 3);
        QCOMPARE(RulesEditor::summaryOf(editor.rules()), u"Linked by: Knight · Up to 3 leaps"_s);
    }
};

LINKLEAP_SUITE(PiecePlayTest)
#include "piece_play_test.moc"
