#include "formats/document.h"
#include "formats/own/game_file.h"
#include "formats/text/files.h"
#include "formats/text/zlib_stream.h"
#include "linkup/session_table.h"
#include "linkup/ways/duel.h"
#include "linkup/ways/turns.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

using namespace std::chrono_literals;

class ChallengeCodeTest : public QObject {
    Q_OBJECT

    static SavedGame wonGame() {
        Table table;
        table.open(dealtGame({Board(18, 8, Cell::undealt()), 3}));
        table.win(1234ms);
        return table.session.saved();
    }

    static Document fixture(const char* name) {
        return readDocument(readFile(QStringLiteral(LINKLEAP_FIXTURES "/") + QLatin1StringView(name)));
    }

    /// Empty if it opens.
    static QString refusalOf(const QByteArray& bytes) {
        return linkleap::refusalOf([&] { readDocument(bytes); });
    }

private slots:
    void aCodeSurvivesAMailThatWrapsAndQuotesIt() {
        const SavedGame won = wonGame();
        const QString code = writeChallengeCode(won).value();
        QVERIFY2(code.size() < 1850, "a chat takes 2,000 characters, with the message");
        QString mail = u"Can you beat me?\r\n"_s;
        for (qsizetype at = 0; at < code.size(); at += 70) {
            mail += u"> "_s + code.mid(at, 70) + u"\r\n"_s;
        }
        const SavedGame run = std::get<Challenge>(readDocument((mail + u"\r\nSee you, Ann"_s).toUtf8())).run;
        QCOMPARE(fingerprintOf(run.game.start()), fingerprintOf(won.game.start()));
        QVERIFY(run.game.isWon() && run.game.actions() == won.game.actions() && run.times == won.times);
    }

    void whatWasStoredStillOpens() {
        QVERIFY(std::get<Challenge>(fixture("version-1-challenge.txt")).run.game.isWon());
        const AnyWay turns = std::get<SavedGame>(fixture("version-3-turns.linkgame")).way;
        QCOMPARE(turns->as<TurnsWay>()->turn(), (TurnsWay::Turn{1, 2014ms}));
        QCOMPARE(turns->as<TurnsWay>()->length(), 15s);
        const AnyWay duel = std::get<SavedGame>(fixture("version-3-duel.linkgame")).way;
        QCOMPARE(duel->as<DuelWay>()->leftGame().tilesLeft(), 12);
        QCOMPARE(duel->as<DuelWay>()->contest().players, (std::vector<Player>{{"Ann"}, {"Ben"}}));
    }

    void aBadCodeIsRefusedWithItsCause() {
        const QByteArray code = writeChallengeCode(wonGame())->toUtf8();
        QVERIFY(refusalOf(code.chopped(30)).contains(u"cut short"));
        QVERIFY(refusalOf(QByteArray(code).replace("race1", "race2")).contains(u"newer Linkleap"));
        QVERIFY(refusalOf("linkleap-race1:" + deflated("A A").toBase64()).contains(u"damaged"));
        QVERIFY(refusalOf("linkleap-race1:" + deflated(QByteArray(17 << 20, ' ')).toBase64())
                    .contains(u"too large"));
    }

    void aContestWhoseFieldsMakeNoSenseIsRefused() {
        const Contest contest{"7", {{"Ann", 2}, {"本", 1}}};
        const Deal deal{.board = rowOfTwins(3)};
        const QByteArray turns = writeGame(TurnsWay(contest, 15s).game(contest, {deal.board}, deal));
        const QByteArray duel = writeGame(DuelWay(contest, {}).game(contest, {deal.board}, deal));
        for (const QByteArray& file : {turns, duel}) {
            QVERIFY(readGame(file).way->as<ContestWay>()->contest() == contest);
            QVERIFY(refusalOf(QByteArray(file).replace("[2,1]", "[2]")).contains(u"players"));
        }
        QVERIFY(refusalOf(QByteArray(turns).replace("\"turn\":0", "\"turn\":2")).contains(u"turn"));
        QVERIFY(refusalOf(QByteArray(duel).replace("leftHeadStart\":0", "leftHeadStart\":100"))
                    .contains(u"leftHeadStart"));
    }
};

LINKLEAP_SUITE(ChallengeCodeTest)
#include "challenge_code_test.moc"
