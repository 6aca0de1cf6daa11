#include "designer/design_mode.h"
#include "formats/own/game_file.h"
#include "knight/notation.h"
#include "linkup/session/flowers.h"
#include "play/dialogs/new_game_dialog.h"
#include "store/stored_setup.h"
#include "support/plain_linkup.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

#include <map>
#include <set>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

/// Help, stars and the clock, as a player meets them.
class FairPlayTest : public PlayerTest {
    Q_OBJECT

    void startLevel(int index) { player_->mode().ways().levels.start(*OpenPack::campaign(), index); }

    NewGameDialog& openNewGame() {
        player_->key(Qt::Key_N, Qt::ControlModifier);
        auto& dialog = *player_->window.findChild<NewGameDialog*>();
        [&] { QVERIFY(becomesActive(dialog) && player_->settle()); }();
        return dialog;
    }

    void designFromTheGame() {
        player_->key(Qt::Key_2, Qt::ControlModifier);
        player_->key(Qt::Key_N, Qt::ControlModifier);
        QWidget& dialog = *QApplication::activeModalWidget();
        QVERIFY(becomesActive(dialog));
        QTest::keyClick(dialog.focusWidget(), Qt::Key_End);
        QVERIFY(player_->answerDialog(u"Create"_s));
        player_->key(Qt::Key_1, Qt::ControlModifier);
    }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void aSolutionSeenMarksTheDailyBoardWhenItComesBack() {
        player_->key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(player_->settle());
        player_->key(Qt::Key_M, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_O);
        QCOMPARE(player_->label("helpMark"), u"Solution shown"_s);
        player_->key(Qt::Key_F2);
        QVERIFY(player_->settle());
        QCOMPARE(player_->label("helpMark"), QString());
        player_->key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(player_->settle());
        QVERIFY(!player_->label("helpMark").isEmpty());
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Board cleared!"_s);
        QVERIFY(!player_->card().text().contains(u"without help"));
    }

    void restartAndPlayItAgainBothKeepTheMark() {
        startLevel(0);
        player_->key(Qt::Key_H);
        EVENTUALLY_COMPARE(player_->label("helpMark"), u"Helped: hint"_s);
        player_->key(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(player_->label("helpMark"), u"Helped in an earlier try"_s);
        player_->win();
        QVERIFY(player_->answer(u"Play it again"_s));
        QCOMPARE(player_->label("helpMark"), u"Helped in an earlier try"_s);
    }

    void theCoachWarnsBeforeItCostsStars() {
        player_->key(Qt::Key_C);
        startLevel(0);
        QCOMPARE(player_->label("helpMark"), u"The coach counts as help"_s);
        player_->key(Qt::Key_C);
        QCOMPARE(player_->label("helpMark"), QString());
        player_->key(Qt::Key_C);
        player_->take(player_->winningMoves().front());
        QCOMPARE(player_->label("helpMark"), u"Helped: coach"_s);
    }

    void aTimedHintIsSpentOnceAndOnlyOnAPair() {
        player_->session().start(freshGame({.board = plain::boardOf("C C A B / # # B A")}, Pace::TimeAttack));
        QVERIFY(player_->answer(u"Start"_s));
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_P, Qt::Key_P, Qt::Key_H}) {
            player_->key(key);
            QVERIFY(player_->settle());
        }
        QCOMPARE(player_->session().tally().hints, 1);
        player_->take({{1, 1}, {2, 1}});
        player_->key(Qt::Key_H);
        QVERIFY(player_->settle());
        QCOMPARE(player_->session().tally().hints, 1);
    }

    void aTimedDealCannotBeStudiedInThePreview() {
        QVERIFY(player_->closeTip());
        NewGameDialog& dialog = openNewGame();
        const auto preview = [&] { return dialog.findChild<QLabel*>(u"preview"_s)->pixmap().toImage(); };
        const QImage covered = preview();
        dialog.findChild<QSpinBox*>(u"seed"_s)->stepUp();
        QVERIFY(player_->settle());
        QCOMPARE(preview(), covered);

        QVERIFY(PlayDriver::press(dialog, u"Relaxed\nNo clock"_s));
        QVERIFY(preview() != covered);
        const Board seen = dialog.deal()->board;
        QVERIFY(PlayDriver::press(dialog, u"Classic\nThe clock counts up"_s) && player_->settle());
        QVERIFY(player_->answerDialog(u"Play"_s));
        QVERIFY(player_->game().board() != seen);
        passTime(5s);
        QCOMPARE(player_->session().tally().elapsed, 5s);
    }

    void aGameThatIsCopiedIntoDesignIsHelped() {
        startLevel(1);
        player_->take(player_->winningMoves().front());
        player_->key(Qt::Key_2, Qt::ControlModifier);
        player_->key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(player_->label("helpMark"), QString());
        designFromTheGame();
        QCOMPARE(player_->label("helpMark"), u"Helped: seen in Design"_s);
        QCOMPARE(readGame(writeGame(player_->session().saved())).tally.help(), Help::Design);
        player_->key(Qt::Key_R, Qt::ControlModifier);
        player_->win();
        QCOMPARE(player_->session().tally().stars(), 1);
    }

    void aShareCodeIsFreeUntilItIsPastedIntoDesign() {
        startLevel(1);
        player_->take(player_->winningMoves().front());
        player_->key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(player_->settle());
        QCOMPARE(player_->label("helpMark"), QString());
        player_->key(Qt::Key_F2); // the level waits on the shelf
        QVERIFY(player_->settle());
        player_->key(Qt::Key_2, Qt::ControlModifier);
        player_->key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player_->settle());
        player_->key(Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(player_->label("helpMark"), QString());
        startLevel(1);
        QVERIFY(player_->session().tally().isHelped());
    }

    void anArcadeBoardGivesAwayOnlyItsShape() {
        QVERIFY(player_->chooseAtHome(u"Arcade"_s));
        QGuiApplication::clipboard()->setText(u"untouched"_s);
        player_->key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(player_->settle());
        QCOMPARE(QGuiApplication::clipboard()->text(), u"untouched"_s);
        designFromTheGame();
        QCOMPARE(player_->window.designMode().document().board().undealtCount(), player_->game().tileCount());
    }

    void matchingFlowersAreDrawnAsMahjong() {
        NewGameDialog& dialog = openNewGame();
        QVERIFY(PlayDriver::press(dialog, u"More options"_s));
        QTest::keyClick(dialog.findChild<QWidget*>(u"flowers"_s), Qt::Key_Space);
        QCOMPARE(dialog.findChild<QComboBox*>(u"tileSet"_s)->currentData(), u"mahjong"_s);
        QVERIFY(player_->answerDialog(u"Play"_s));
        QVERIFY(hasMatchingFlowers(player_->game().board()));
        QVERIFY(player_->board().camera().aspect() < 1);
        settings::tileSet.set(u"pictures"_s);
        QVERIFY(player_->board().camera().aspect() < 1);
        player_->win();
        QVERIFY(player_->game().isWon());
        startLevel(0);
        QCOMPARE(player_->board().camera().aspect(), 1.0);
    }

    void theTilesAndMatchingFlowersKeepEachOtherTrueUntilCancel() {
        NewGameDialog& dialog = openNewGame();
        auto* tiles = dialog.findChild<QComboBox*>(u"tileSet"_s);
        QVERIFY(tiles->isVisible() && PlayDriver::press(dialog, u"More options"_s));
        QTest::keyClick(dialog.findChild<QWidget*>(u"flowers"_s), Qt::Key_Space);
        QTest::keyClick(tiles, Qt::Key_Up);
        QVERIFY(!dialog.setup().flowersMatch);
        QTest::keyClick(tiles, Qt::Key_Down);
        QVERIFY(player_->answerDialog(u"Cancel"_s));
        QCOMPARE(settings::tileSet.get(), u"pictures"_s);
    }

    void newGameSprinklesSpecialTilesWhichRankApart() {
        NewGameDialog& dialog = openNewGame();
        for (const QString& kind : {u"ice"_s, u"locks"_s}) {
            QTest::keyClick(dialog.findChild<QWidget*>(kind), Qt::Key_Space);
        }
        QVERIFY(!dialog.findChild<QWidget*>(u"gravity"_s)->isEnabled());
        QVERIFY(player_->settle() && player_->answerDialog(u"Play"_s));
        constexpr Specials chosen{.ice = true, .locks = true};
        QVERIFY(Specials::on(player_->game().start()) == chosen && storedSetup().sprinkles == chosen);
        QVERIFY(player_->tip().startsWith(u"Ice breaks") &&
                player_->label("details").contains(u"Ice · Locks"));
        player_->win();
        EVENTUALLY_COMPARE(RecordBook().read().all().size(), 1U);
        QVERIFY(RecordBook().read().all().front().category.specials == chosen);
        QVERIFY(player_->answer(u"Deal again"_s));
        QVERIFY(Specials::on(player_->game().start()) == chosen && player_->tip().isEmpty());
    }

    void theThreeStarTimeFollowsThePiece() {
        for (const auto& [link, par] : {std::pair(LinkPiece(), 15s),
                                        {LinkPiece::rider({1, 1}), 17s},
                                        {LinkPiece::leaper({1, 2}), 20s},
                                        {LinkPiece::of(std::get<Piece>(parsePiece("moa"))).value(), 20s}}) {
            Board board = plain::boardOf("A . A");
            board.rules.link = link;
            player_->session().start(freshGame({.board = board}, Pace::Classic));
            QCOMPARE(player_->session().tally().par(), par);
        }
    }

    void theThreeStarTimeShowsWhileItCanBeMet() {
        startLevel(0);
        QVERIFY(player_->label("clockCaption").startsWith(u"★★★"));
        passTime(player_->session().tally().par() + 1s);
        EVENTUALLY_COMPARE(player_->label("clockCaption"), u"Time"_s);
    }

    void pairsAvailableCanBeHidden() {
        const auto* pairs = player_->mode().status().findChild<QLabel*>(u"pairsAvailable"_s);
        QVERIFY(pairs->isVisible());
        player_->key(Qt::Key_S, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_V);
        QVERIFY(!pairs->isVisible());
    }

    void eachChapterHasItsOwnBackground() {
        const OpenPack& campaign = *OpenPack::campaign();
        const auto skyOf = [](BoardView& view) { return view.grab(QRect(0, 0, 2, 2)).toImage().pixel(1, 1); };
        std::set<QRgb> skies;
        int chapters = 0;
        for (int level = 0; level < campaign.levelCount(); ++level) {
            const bool beginsChapter = !campaign.level(level).chapter.empty();
            chapters += beginsChapter ? 1 : 0;
            if (level == 1 || beginsChapter) {
                startLevel(level);
                BoardView wanted;
                wanted.setScenery(chapters - 1);
                const auto showsIt = [&] {
                    wanted.resize(player_->board().size());
                    return skyOf(player_->board()) == skyOf(wanted);
                };
                QVERIFY(eventually(showsIt));
                // At one size, since a level's tip changes the view's.
                skies.insert(sceneryPicture(chapters - 1, false, {320, 200}).toImage().pixel(1, 1));
            }
        }
        QCOMPARE(std::ssize(skies), chapters);
    }

    void winningTheLastUnwonLevelFinishesTheCampaign() {
        const OpenPack& campaign = *OpenPack::campaign();
        {
            RecordBook book;
            for (int level = 1; level < campaign.levelCount(); ++level) {
                book.enter(Record{.category = {campaign.originOf(level), Pace::Classic, 2, 1}, .stars = 2});
            }
        }
        startLevel(0);
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"Campaign complete!"_s);
        QVERIFY(player_->card().text().contains(u"%1 stars can still"_s.arg(campaign.levelCount() - 1)));
        QVERIFY(player_->answer(u"Try the arcade"_s));
        QCOMPARE(player_->cardTitle(), u"Arcade, board 1"_s);
    }
};

LINKLEAP_SUITE(FairPlayTest)
#include "fair_play_test.moc"
