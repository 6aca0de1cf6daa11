#include "support/cli_run.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

class BoardCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void linkReadsInputHoweverItWasSaved_data() {
        const QByteArray plain = "4 3\nXX X\n    \nX   \n1 1 2 1\n1 1 4 1\n4 1 1 3\n0 0 0 0\n"
                                 "3 3\nXXX\nXXX\nXXX\n2 2 1 1\n0 0 0 0\n0 0\n";
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(plain).replace(from, to);
        };
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("plain") << plain;
        QTest::newRow("CRLF and a mark") << QByteArray("\xEF\xBB\xBF" + changed("\n", "\r\n"));
        QTest::newRow("CR") << changed("\n", "\r");
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain)));
        QTest::newRow("trimmed") << changed("    \nX   \n", "\nX\n");
        QTest::newRow("dots and lower case") << changed("XX X\n    \nX   ", "xx.x\n....\nx...");
        QTest::newRow("blank lines") << QByteArray("\n" + changed("0 0 0 0\n", "\n0 0 0 0\n  \n"));
        QTest::newRow("no terminators") << plain.chopped(13);
        QTest::newRow("only the last terminator") << changed("0 0 0 0\n0 0\n", "0 0\n");
    }

    void linkReadsInputHoweverItWasSaved() {
        QFETCH(QByteArray, input);
        const CliRun run = runCli(u"link"_s, input);
        QCOMPARE(run.out, u"Board #1:\nPair 1: 1 segments.\nPair 2: 3 segments.\nPair 3: 2 segments.\n\n"
                          "Board #2:\nPair 1: impossible.\n\n"_s);
        QCOMPARE(run.status, 0);
    }

    void linkAgreesWithThePlainSearch() {
        Random random(1);
        QString input;
        QString expected;
        for (int number = 1; number <= 60; ++number) {
            const int width = random.pick(std::array{2, 5, 20, 62, 63, 64, 70});
            const int height = 2 + random.below(20);
            const Board board = plain::randomBoard(random, width, height, 2, 0,
                                                   (width * height - 2) * (3 + random.below(6)) / 10);
            input += u"%1 %2\n"_s.arg(width).arg(height);
            for (const Point cell : board.bounds()) {
                input +=
                    (board.at(cell).isTile() ? u"X"_s : u" "_s) + (cell.x == width ? u"\n"_s : QString());
            }
            expected += u"Board #%1:\n"_s.arg(number);
            std::vector<Point> tiles = board.tiles();
            for (int pair = 1, pairs = random.pick(std::array{3, 40, 300}); pair <= pairs; ++pair) {
                random.shuffle(tiles);
                input += u"%1 %2 %3 %4\n"_s.arg(tiles[0].x).arg(tiles[0].y).arg(tiles[1].x).arg(tiles[1].y);
                const int segments = plain::segments(board, {tiles[0], tiles[1]});
                expected += u"Pair %1: %2.\n"_s.arg(pair).arg(segments > 0 ? u"%1 segments"_s.arg(segments)
                                                                           : u"impossible"_s);
            }
            input += u"0 0 0 0\n"_s;
            expected += u'\n';
        }
        QCOMPARE(runCli(u"link -"_s, input.toUtf8()).out, expected);
    }

    void linkSaysWhenThereIsNothingToAnswer() {
        for (const char* input : {"", "\n// none yet\n", "0 0\n"}) {
            const CliRun run = runCli(u"link"_s, input);
            QCOMPARE(run.out, QString());
            QCOMPARE(run.err, u"<stdin>: note: the input has no boards\n"_s);
            QCOMPARE(run.status, 0);
        }
        QCOMPARE(runCli(u"link"_s, "1 1\nX\n").err, QString());
    }

    void linkKeepsEarlierAnswersWhenItMeetsAnError() {
        const CliRun run = runCli(u"link"_s, "2 1\nXX\n1 1 2 1\n1 1 1 1\n");
        QCOMPARE(run.out, u"Board #1:\nPair 1: 1 segments.\n"_s);
        QCOMPARE(run.err, u"<stdin>:4: the pair names the tile 1,1 twice\n"_s);
        QCOMPARE(run.status, 2);
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* arguments, const char* input, const char* message) {
            QTest::newRow(message) << QString::fromUtf8(arguments) << QByteArray(input)
                                   << QString::fromUtf8(message);
        };
        row("link", "2 1\nXX\n1 1 3 1\n", ":3: 3,1 is outside the 2x1 board");
        row("link", "2 1\nX\n1 1 2 1\n", ":3: there is no tile at 2,1");
        row("link", "2 1\nXXX\n", ":2: the row has 3 cells");
        row("link", "2 2\nXX\n1 1 2 1\n", ":3: row 2 of 2 may hold only X");
        row("link", "2 2\nXX\n", "ends before row 2 of 2");
        row("link", "2 1\nXX\n1 1 two 1\n", ":3: expected a pair");
        row("link", "2001 1\n", ":1: a board's width and height are from 1 to 2000");
        row("link no-such-file", "", "no-such-file: cannot open");
        row("link a b", "", "Unexpected argument \"b\"");
        row("link --fast", "", "Unknown option 'fast'");
        row("lnik", "", "unknown command \"lnik\"");
        row("deal", "", "either --size WxH or --shape FILE");
        row("deal --size 3x3", "", "the number of tiles, 9, is odd");
        row("deal --size 257x2", "", "--size \"257x2\": expected WxH");
        row("deal --size 4x4 --faces 9", "", "--faces \"9\": expected a whole number from 1 to 8");
        row("deal --size 4x4 --gravity sideways", "", "--gravity \"sideways\"");
        row("deal --size 4x4 --segments -1", "", "--segments \"-1\"");
        row("deal --shape - --border closed", "? # ?\n", "no deal of this shape can be cleared");
        row("solve -", "? ?\n", "linkleap-cli deal");
        row("solve - --timeout 0", "A A\n", "--timeout \"0\"");
    }

    void badInputNamesItsCause() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, input);
        QFETCH(QString, message);
        const CliRun run = runCli(arguments, input);
        QVERIFY2(run.err.contains(message), qPrintable(run.err));
        QCOMPARE(run.status, 2);
    }

    void solveWinsWhatDealWrites() {
        const CliRun dealt =
            runCli(u"deal --size 8x6 --seed -5 --gravity in-x --segments any --border closed"_s);
        const Board board = readBoard(dealt.out.toUtf8()).board;
        QCOMPARE(board.rules, (Rules{Rules::anySegments, Border::Closed, Gravity::InX}));
        const QJsonObject answer =
            QJsonDocument::fromJson(
                runCli(u"solve - --json --timeout 1e6"_s, dealt.out.toUtf8()).out.toUtf8())
                .object();
        std::vector<Pair> moves;
        for (const QJsonArray listed = answer[u"moves"].toArray(); const auto entry : listed) {
            const QJsonArray move = entry.toArray();
            moves.push_back({{move[0].toInt(), move[1].toInt()}, {move[2].toInt(), move[3].toInt()}});
        }
        QCOMPARE(answer[u"verdict"].toString(), u"winnable"_s);
        QVERIFY(plain::clears(board, moves));
    }

    void dealTakesAPieceOrSaysWhyNot() {
        const CliRun dealt = runCli(u"deal --size 6x4 --seed 1 --link N --gravity shear-y --spread"_s);
        QVERIFY(dealt.out.startsWith(u"linkleap board 2\n") &&
                dealt.out.contains(u"shear-y\nlink: knight\n"));
        QVERIFY(runCli(u"solve - --timeout 1e6"_s, dealt.out.toUtf8()).out.contains(u": winnable"));
        QVERIFY(runCli(u"deal --size 6x5 --link bishop"_s).err.contains(u"as a bishop keeps its colour"));
        QVERIFY(runCli(u"deal --size 6x4 --link pR"_s).err.contains(u"hopping"));
    }

    void solveGivesEachVerdict() {
        QCOMPARE(runCli(u"solve -"_s, "A A\n").out, u"<stdin>: winnable\n  1. 1,1 and 2,1\n"_s);
        QCOMPARE(runCli(u"solve - --json"_s, "A B\nB A\n").out, u"{\"verdict\":\"unwinnable\"}\n"_s);
        const CliRun hurried = runCli(u"solve - --json --timeout 1e-9"_s, "A A B B\n");
        QCOMPARE(hurried.out, u"{\"verdict\":\"undecided\"}\n"_s);
        QCOMPARE(hurried.status, 3);
    }

    void dealNotesADifficultyOutOfReach() {
        const CliRun run = runCli(u"deal --size 2x1 --difficulty expert"_s);
        QVERIFY(run.err.contains(u"The nearest is easy"));
        QCOMPARE(run.status, 0);
    }

    void aFailedWriteIsNotASuccess() {
        std::istringstream in;
        std::ostream broken(nullptr);
        std::ostringstream err;
        QCOMPARE(cli::runProgram({u"deal"_s, u"--size"_s, u"2x1"_s}, {in, broken, err}),
                 cli::ExitStatus::OutputFailed);
        QVERIFY(err.str().find("cannot write") != std::string::npos);
    }

    void everyCommandHasHelp() {
        for (const char* name :
             {"link", "knight", "route", "reach", "deal", "solve", "convert", "tour", "profile", "stress"}) {
            const QString command = QString::fromLatin1(name);
            QVERIFY(runCli(command + u" --help"_s).out.startsWith(u"Usage: linkleap-cli "_s + command));
            QVERIFY(runCli(u"--help"_s).out.contains(u"  "_s + command));
        }
    }
};

LINKLEAP_SUITE(BoardCommandsTest)
#include "board_commands_test.moc"
