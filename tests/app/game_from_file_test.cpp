#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "linkup/session/flowers.h"
#include "play/table/rival_panel.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QBuffer>

using namespace linkleap;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

class GameFromFileTest : public PlayerTest {
    Q_OBJECT

    const Records& records() { return player_->mode().ways().play.records.read(); }

    /// The file of a friend's game of two pairs, which took ten seconds each.
    QString friendsGame(const Way& way, int pairsTaken, Pace pace = Pace::Classic) {
        LiveSession session;
        session.start(freshGame({.board = plain::boardOf("A A B B")}, pace, way));
        session.setPaused(false);
        for (Game::TileId tile = 0; tile < 2 * pairsTaken; ++tile) {
            passTime(5s);
            session.pick(tile);
        }
        const QString path = scratchFile(u"friend.linkgame"_s);
        return writeFile(path, writeGame(session.saved())) ? QString() : path;
    }

    /// The file's content, or nothing if it did not come back.
    QByteArray savedAndReopened() {
        const QString path = scratchFile(u"mine.linkgame"_s);
        QFile::remove(path);
        player_->mode().saveGame(path);
        const bool isBack = eventually([&] { return QFile::exists(path); }) && player_->open(path) &&
                            player_->session().state().fromFile;
        return isBack ? readFile(path) : QByteArray();
    }

private slots:
    void init() { launchAfresh(); }
    void cleanup() { player_.reset(); }

    void reopeningAGameBeforeItsLastPairRecordsNothing() {
        QVERIFY(player_->closeTip());
        for (const Milliseconds time : {50s, 40s}) {
            QVERIFY(player_->play(plain::boardOf("A A B B")));
            passTime(time);
            player_->win();
        }
        EVENTUALLY_VERIFY(player_->card().isVisible() && player_->card().text().contains(u"new best"));
        const std::vector<Record> before = records().all();
        const QString path = friendsGame(Way(), 1);
        for (int opening = 0; opening < 2; ++opening) {
            QVERIFY(player_->open(path));
            QVERIFY(player_->label("details").startsWith(u"From a file"));
            player_->win();
            EVENTUALLY_COMPARE(player_->cardTitle(), u"Board cleared!"_s);
            QCOMPARE(player_->card().text(), u"This game is from a file, so it is not recorded."_s);
            QVERIFY(records().all() == before);
        }
    }

    void aFinishedGameIsNoWinOfMineAndOffersItsRace() {
        const Way daily({Origin::Kind::Daily, "2026-12-21"});
        const Way level(OpenPack::campaign()->originOf(0));
        const RaceWay race(Rival::Steady, {Game(plain::boardOf("A A B B"))});
        for (const AnyWay& way : {AnyWay(), AnyWay(daily), AnyWay(level), AnyWay(race)}) {
            QVERIFY(player_->open(friendsGame(*way, 2)));
            EVENTUALLY_COMPARE(player_->cardTitle(), u"A finished game"_s);
            QVERIFY(!player_->mode().findChild<RivalPanel*>()->isVisible());
            QVERIFY(player_->answer(u"Race the replay"_s));
            QVERIFY(player_->card().accessibleDescription().contains(u"Time to beat 0:20"));
            QVERIFY(records().all().empty());
        }
        QVERIFY(player_->answer(u"Start"_s));
        player_->win();
        EVENTUALLY_COMPARE(player_->cardTitle(), u"You won the race!"_s);
        QCOMPARE(records().all().size(), 1U);
    }

    void aSavedFileHoldsOnlyWhatItsTilesShowAndPlaysTheSame() {
        Board board = plain::boardOf("clinic A A B / B C C clinic");
        QBuffer png;
        QVERIFY(clearPixmap({8, 8}).save(&png, "png"));
        const Picture photo(png.data().toStdString());
        board.pictures = {{"clinic", photo}, {"erased", photo}};
        QVERIFY(player_->play(board));
        player_->take({{2, 1}, {3, 1}});
        player_->key(Qt::Key_S);
        QVERIFY(player_->settle() && player_->game().step() == 2);
        const Game played = player_->game();

        const QByteArray file = savedAndReopened();
        QVERIFY(!file.isEmpty() && !file.contains("clinic") && !file.contains("erased"));
        QCOMPARE(player_->game().start().pictures.size(), 1U);
        QCOMPARE(fingerprintOf(player_->game().start()), fingerprintOf(played.start()));
        QCOMPARE(fingerprintOf(player_->game().board()), fingerprintOf(played.board()));
    }

    void aSmallGameWithMatchingFlowersKeepsThemInItsFile() {
        Effort effort;
        const DealRequest request = withMatchingFlowers({Board(4, 2, Cell::undealt()), 1, 4});
        player_->session().start(freshGame(request, dealBoard(request, effort), Pace::Classic));
        QVERIFY(!savedAndReopened().isEmpty());
        QVERIFY(player_->label("details").contains(u"Flowers match"));
    }

    void listedPairsAreAWordBoard() {
        Board board = plain::boardOf("light lamp");
        board.setMatches({}, {{"light", "lamp"}});
        QVERIFY(player_->play(board));
        QVERIFY(player_->label("details").contains(u"Link partners"));
        QCOMPARE(player_->tip(), QString());
    }

    void aRunFromAFileIsNotTheOneThatArcadeResumes() {
        QVERIFY(player_->open(friendsGame(ArcadeWay({Origin::Kind::Arcade, "7"}, 3), 1, Pace::TimeAttack)));
        QCOMPARE(player_->label("title"), u"Arcade, board 3"_s);
        QVERIFY(player_->chooseAtHome(u"Arcade"_s));
        QCOMPARE(player_->label("title"), u"Arcade, board 1"_s);
    }
};

LINKLEAP_SUITE(GameFromFileTest)
#include "game_from_file_test.moc"
