#include "support/cli_run.h"
#include "support/suite.h"

#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

class KnightCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void answersJudgeCases() {
        const QByteArray input = "3\n0 0 4 4 3 1 1 0 0 2 2\r\n0 0 1 0 2 2 0 3 0\n5 5 5 5 0";
        QCOMPARE(runCli(u"knight"_s, input).out, u"2\nIMPOSSIBLE\n0\n"_s);
        QCOMPARE(
            runCli(u"knight --json"_s, input).out,
            u"{\"moves\":2,\"uses\":[0,0,2]}\n{\"moves\":null,\"reason\":\"gap\"}\n{\"moves\":0,\"uses\":[]}\n"_s);
    }

    void keepsEarlierAnswersAfterBadInput() {
        for (const char* rest : {"0 0 1 1 1 31 0", "0 0 1 1 65", "0 0 1 x", "0 0 1 1 0 7"}) {
            const CliRun run = runCli(u"knight"_s, QByteArray("2\n0 0 1 1 1 1 1\n") + rest);
            QCOMPARE(run.status, 2);
            QVERIFY(run.out.startsWith(u"1\n"));
            QVERIFY2(run.err.startsWith(u"<stdin>:3: "), qPrintable(run.err));
        }
    }

    void takesFairyPiecesAndBoards() {
        QCOMPARE(runCli(u"route --piece nN --board 8x8 --wrap x --from h1 --to B2"_s).out,
                 u"Fewest moves: 1\nShortest routes: 1\nRoute: h1 -> b2\n"_s);
        const CliRun cannon = runCli(u"reach --piece c:mRcpR --board 3x3 --depth 2 --json"_s);
        QCOMPARE(cannon.out, u"{\"layers\":[1,4,4]}\n"_s);
        QCOMPARE(cannon.err, u"--piece: note: \"cpR\" only captures, so no route uses it.\n"_s);
        for (const QString& options : {u"--piece gQ"_s, u"--piece N --wrap x"_s, u"--piece N --block e2"_s}) {
            const CliRun run = runCli(u"reach --depth 1 "_s + options);
            QVERIFY2(run.status == 2 && run.err.contains(u"add --board"), qPrintable(run.err));
        }
    }

    void blamesNoEdgeWhereThereIsNone() {
        for (const QString& options : {u"--piece 1,0 --wrap x"_s, u"--piece pR"_s}) {
            QCOMPARE(runCli(u"route --board 4x4 --from a1 --to a2 "_s + options).out,
                     u"No route: the moves never reach the target on this board.\n"_s);
        }
    }

    void namesTheInvariant() {
        QVERIFY(runCli(u"route --piece bishop --board 8x8 --wrap xy --from a1 --to a2"_s)
                    .out.endsWith(u"Invariant: x + y stays even, but is odd at the target.\n"));
        QVERIFY(
            runCli(u"route --piece hrN --from 0,0 --to 1,0"_s)
                .out.endsWith(u"x + 2y always leaves 0 when divided by 5, but leaves 1 at the target.\n"));
    }

    void profilesAPiece() {
        QCOMPARE(
            runCli(u"profile --piece knight --board 8x8"_s).out,
            u"Open squares: 64\nMobility: 5.25\nRegions: 1\nDiameter: 6, from 8,8 to 1,1\nMean distance: 2.88\n"_s);
        QCOMPARE(
            runCli(u"profile --piece knight --board 2x2 --block a1 --json"_s).out,
            u"{\"diameter\":null,\"farthest\":null,\"meanDistance\":null,\"mobility\":0,\"regions\":3,\"squares\":3}\n"_s);
        QCOMPARE(runCli(u"profile --piece knight --board 129x2"_s).status, 2);
    }

    void describesRoutes() {
        QCOMPARE(runCli(u"route --piece knight --from -2,-4 --to 0,0"_s).out,
                 u"Fewest moves: 2\nShortest routes: 1\nRoute: -2,-4 -> -1,-2 -> 0,0\n"_s);
        QVERIFY(runCli(u"route --piece knight --from 0,0 --to 2403,1206"_s)
                    .out.endsWith(u"Route: 1200 x (2,1), 3 x (1,2)\n"));
        QCOMPARE(runCli(u"route --piece camel --from 0,0 --to 1,0 --json"_s).out,
                 u"{\"moves\":null,\"path\":null,\"reason\":\"lattice\",\"routes\":0}\n"_s);
        QCOMPARE(runCli(u"route --piece fW --from 0,0 --to 0,2000000 --json"_s).out,
                 u"{\"legs\":[[0,1,2000000]],\"moves\":2000000,\"path\":null,\"routes\":null}\n"_s);
    }

    void jsonKeepsCountsThatNoDoubleHolds() {
        // 63 choose 31, which is odd and past 2^53.
        QVERIFY(
            runCli(u"route --piece W --from 0,0 --to 31,32 --json"_s).out.contains(u":916312070471295267}"));
        QCOMPARE(runCli(u"knight --json"_s, "1 -1000000000000000 0 1000000000000000 0 1 1 0").out,
                 u"{\"moves\":2000000000000000,\"uses\":[2000000000000000]}\n"_s);
    }

    void countsLayers() {
        QCOMPARE(runCli(u"reach --piece rook --board 8x8 --depth 3 --json"_s).out,
                 u"{\"layers\":[1,14,49,0]}\n"_s);
        QVERIFY(runCli(u"reach --piece N --depth 2"_s).out.simplified().endsWith(u"1 8 9 2 32 41"));
    }

    void namesTheOptionAtFault() {
        const std::pair<const char*, const char*> faults[] = {
            {"route --piece rook --from 0,0 --to 1,1", "--piece: a rider needs a bounded board"},
            {"route --piece N --from 0,0 --to 1,1 --block 1,1", "--to: the target 1,1 is on a blocked"},
            {"route --piece N --from 0,0", "--to: this option is required"},
            {"route --piece N --from 0 --to 1,1", "--from \"0\": expected a square"},
            {"reach --piece N --depth -1", "--depth"},
            {"reach --piece N --depth 1 --board 0x8", "--board \"0x8\": each side"},
            {"reach --piece N --depth 1 --block 0,0", "--block: the start 0,0 is on a blocked"}};
        for (const auto& [arguments, message] : faults) {
            const CliRun run = runCli(QString::fromLatin1(arguments));
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.startsWith(QLatin1StringView(message)), qPrintable(run.err));
        }
    }

    void takesAPositionForItsBoard() {
        const QString position = u"--fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR --piece knight"_s;
        QVERIFY(runCli(u"route --from b1 --to c7 "_s + position).out.startsWith(u"Fewest moves: 3\n"));
        QVERIFY(runCli(u"profile "_s + position).out.startsWith(u"Open squares: 32\n"));
        QCOMPARE(runCli(u"profile --board 8x8 "_s + position).status, 2);
    }
};

LINKLEAP_SUITE(KnightCommandsTest)
#include "knight_commands_test.moc"
