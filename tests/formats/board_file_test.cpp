#include "formats/judge/judge_file.h"
#include "formats/own/board_file.h"
#include "formats/own/share_code.h"
#include "formats/text/files.h"
#include "solver/random.h"
#include "support/board_text.h"
#include "support/printing.h"
#include "support/suite.h"

#include <QStringEncoder>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

QByteArray encoded(const QString& text, QStringConverter::Encoding encoding, bool marked) {
    return QStringEncoder(encoding,
                          marked ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default)(text);
}

std::string awkwardText(Random& random) {
    static constexpr std::array parts{"a",      "B",      "7",      " ",           "\"",     ".",
                                      "#",      "?",      "//",     ":",           "name",   ",",
                                      ";",      "\t",     "猫",     "👨‍🎨", "<b>",    "&",
                                      "\u00A0", "\u3000", "\uFEFF", "\u2028",      "\u0301", "linkleap1:"};
    std::string text;
    for (int count = 1 + random.below(3); count > 0; --count) {
        text += random.pick(parts);
    }
    return text;
}

Board randomBoard(Random& random) {
    const int width = 1 + random.below(7);
    Board board(width, 1 + random.below(7));
    board.name = random.below(3) == 0 ? "" : tidyLabel(QString::fromStdString(awkwardText(random)));
    board.rules = {random.pick(std::array{1, 3, 200, Rules::anySegments - 1, Rules::anySegments}),
                   random.pick(std::array{Border::Open, Border::Closed}), random.pick(allGravities)};
    std::vector<Cell> cells{Cell(), Cell::wall(), Cell::undealt()};
    for (int count = random.below(8); count > 0; --count) {
        cells.push_back(Cell::tile(board.lookFor(awkwardText(random))));
    }
    for (const Point cell : board.bounds()) {
        board.set(cell, random.pick(cells));
    }
    return board;
}

Board fixture(const QString& name) {
    return readBoard(readFile(QStringLiteral(LINKLEAP_FIXTURES "/") + name)).board;
}

} // namespace

class BoardFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachForm_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QByteArray>("name");
        const auto row = [](const char* tag, const QByteArray& text, const QByteArray& grid,
                            const QByteArray& name = {}) { QTest::newRow(tag) << text << grid << name; };
        row("standard, untidy",
            "\xEF\xBB\xBF// mine\r\nLinkleap Board 1 \r\n\r\nNAME : x \r\nA\tB\r\n\r\nB  A", "A B/B A", "x");
        row("standard guesses nothing", "linkleap board 1\n\nA,B\nA,B\n", "A,B/A,B");
        row("standard, times", "linkleap board 1\n\n12:30 12:30\n", "\"12:30\" \"12:30\"");
        row("quoted", "\"#\" \"a,b\"\n# \"\"\"\"\n", "\"#\" a,b/# \"\"\"\"");
        row("old Mac", "A B\rB A\r", "A B/B A");
        row("graphemes", "👨‍🎨e\u0301\n🇳🇴#\n", "👨‍🎨 e\u0301/🇳🇴 #");
        row("indented characters", "  AB\n  BA\n", "A B/B A");
        row("wide spaces", "猫\u3000狗\n狗\u00A0猫\n", "猫 狗/狗 猫");
        row("stray tabs", "A B\t\n\t\nB A\n", "A B/B A");
        row("empty fields", ",A\n,\nA,\n", ". A/. ./A .");
        row("empty first row", "\t\nA\tA\n", ". ./A A");
        row("all quoted", "\"#\",\"\",\"?\"\n\"a,b\",\".\",\"5\"\"\"\n", "# . ?/a,b . \"5\"\"\"");
        row("decimal commas", "1,5;2\n2;1,5\n", "1,5 2/2 1,5");
        row("Excel's separator line", "sep=;\n1,5\n1,5\n", "1,5/1,5");
        row("padded settings", "\"name: a, b\",,\ngravity: up,,\nA,,A\n", "A . A", "a, b");
        row("title", "Hello, world\n\nA B C\nC B A\n", "A B C/C B A", "Hello, world");
        row("title over characters", "My 1\n\nABBA\n", "A B B A", "My 1");
        row("title over settings", "Mine\n\ngravity: up\nborder: open\nA A\n", "A A", "Mine");
        row("spreadsheet title", "Big day;;\nA;;A\n", "A . A", "Big day");
        row("a row that fits is no title", "My board\n\nboard My\n", "My board/board My");
        row("one word is no title", "cat,,\ncat,,\n", "cat . ./cat . .");
        row("judge", "// sample\n3 3\nx.X\n\n X\n1 1 3 1\n0 0 0 0\n1 1\nX\n", "? . ?/. . ./. ? .");
        row("numbers are no judge input", "2 1\n\n1 2\n", "2 1/1 2");
        row("nor are rows too wide", "2 2\nX X\n. .\n", "2 2/X X/. .");
        row("odd layout", "kmahjongg-layout-v1.1\nw5\nh3\nd2\n12...\n43.12\n...43\n#\n.12..\n.43..\n.....\n",
            "? ? ./. . .");
        row("UTF-16", encoded(u"猫\t上\r\n上\t猫\r\n"_s, QStringConverter::Utf16LE, true), "猫 上/上 猫");
    }

    void readsEachForm() {
        QFETCH(QByteArray, text);
        const Board board = readBoard(text).board;
        QTEST(gridOf(board), "grid");
        QTEST(QByteArray::fromStdString(board.name), "name");
    }

    void refusesWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray& text, int line, const char* cause) {
            static int number = 0;
            QTest::addRow("%d %s", ++number, cause) << text << line << QString::fromUtf8(cause);
        };
        row("", 0, "no rows");
        row("linkleap board 1\nname: x\n", 0, "no rows");
        row("A\nA B\n\nB A\n", 1, "unequal");
        row("A,B\r\n// note\r\nB\r\n", 3, "unequal");
        row("A, B\nB, A\nA B\n", 3, "unequal");
        row(" AA\nAA \n", 2, "spaces");
        row("linkleap board 4\n\nA A\n", 1, "newer");
        row("linkleap board\n\nA A\n", 1, "expected");
        row("linkleap game 1\n\nA A\n", 1, "another kind");
        row("linkleap board 1\n\ngravty: up\nA A\n", 3, "unknown setting");
        row("gravty:up\n\nA A\n", 1, "unknown setting");
        row("border: open\nBorder: closed\nA A\n", 2, "twice");
        row("A A\ngravity: up\n", 2, "above the rows");
        row("A A\n\ngravity: up\nB B\n", 3, "above the rows");
        row("segments: -1\nA A\n", 1, "from 1");
        row("border: shut\nA A\n", 1, "open or closed");
        row("gravity:\nA A\n", 1, "none, down");
        row("A A\n\"B B\n", 2, "not closed");
        row("A,A\n\"B\"x,B\n", 2, "closing quote");
        row("A \"\"\n", 1, "cannot be empty");
        row("5\" 5\"\n", 1, "holds a quote");
        row("A A\nB\x1B B\n", 2, "control character");
        row(QByteArray("A A\n\0B B\n.", 10), 2, "not text in UTF-8");
        row(encoded(u"AB\nBA"_s, QStringConverter::Utf16BE, false), 1, "not text in UTF-8");
        row(encoded(u"AB\nBA"_s, QStringConverter::Utf16LE, true).chopped(1), 0, "not text in UTF-16");
        row("PK\x03\x04", 0, "workbook");
        row("linkleap board 1\n\n\xE9 \xE9\n", 3, "UTF-8");
        row(QByteArray(257, 'A'), 1, "256");
        row(QByteArray("A\n").repeated(5000), 257, "256");
        row("A " + QByteArray(1001, 'B'), 1, "longer than");
        row("300 1\nX\n", 1, "at most 256");
        row("3 2\nX X X\nX\n1 1 3 1\n", 2, "width is 3");
        row("kmahjongg-layout-v2.0\n", 1, "v1.1");
        row("kmahjongg-layout-v1.1\nw9999\n", 2, "from 1 to 512");
        row("kmahjongg-layout-v1.1\nw2\nh2\n12\n", 4, "ends before");
        row("kmahjongg-layout-v1.0\n12\n", 2, "32 wide");
        row("[[1, 2],\n [2]]\n", 2, "unequal");
        row("[[1, 2],\n [2, 1.5]]\n", 2, "whole numbers");
        row("[[1 2]\n ...\n [2 1]]\n", 2, "whole numbers");
        row("[[1, 2],\n [2, 1]\n", 2, "not closed");
        row("sep=:\nA:A\n", 1, "cannot be the separator");
        row("hello\nlinkleap3:AAAA", 2, "newer");
    }

    void refusesWithLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        try {
            QFAIL(writeBoard(readBoard(text).board).constData());
        } catch (const InputError& error) {
            QVERIFY2(error.cause().contains(cause), error.what());
            QTEST(static_cast<int>(error.line()), "line");
        }
    }

    void boardsSurviveFilesAndCodes() {
        Random random(1);
        for (int round = 0; round < 3000; ++round) {
            const Board board = randomBoard(random);
            const QByteArray text = writeBoard(board);
            QVERIFY2(readBoard(text).board == board, text.constData());
            QVERIFY2(readShareCode(writeShareCode(board)) == board, text.constData());
        }
    }

    void whateverIsReadSurvives() {
        Random random(2);
        int accepted = 0;
        for (int round = 0; round < 10000; ++round) {
            std::string text;
            for (int lines = 1 + random.below(3); lines > 0; --lines) {
                text += awkwardText(random) + random.pick(std::array{"\n", "\n\n", "\r\n", ""});
            }
            std::optional<Board> board;
            try {
                board = readBoard(QByteArray::fromStdString(text)).board;
            } catch (const InputError&) {
                continue;
            }
            ++accepted;
            QVERIFY2(readBoard(writeBoard(*board)).board == board, text.c_str());
            QVERIFY2(readShareCode(writeShareCode(*board)) == board, text.c_str());
        }
        QVERIFY(accepted > 2000);
    }

    void theLargestBoardSurvives() {
        Board board(Board::maxSide, Board::maxSide, Cell::undealt());
        QVERIFY(writeShareCode(board).size() < 1000);
        for (const Point cell : board.bounds()) {
            board.set(cell, Cell::tile(board.lookFor(std::to_string(board.bounds().indexOf(cell)))));
        }
        QVERIFY(readBoard(writeBoard(board)).board == board);
        QVERIFY(readBoard(writeShareCode(board).toUtf8()).board == board);
    }

    void aCodeIsFoundInAMessage() {
        const Board board = fixture(u"version-1.linkup"_s);
        QString code = writeShareCode(board);
        QVERIFY(readShareCode(u"试试%1 and tell me"_s.arg(code)) == board);
        QVERIFY(readShareCode(code.insert(30, u"\r\n> "_s)) == board);
        QVERIFY(!readShareCode(u"linkleap board 1"_s));
    }

    void aDamagedCodeIsRefused() {
        const QString code = writeShareCode(fixture(u"version-1.linkup"_s));
        for (qsizetype at = code.indexOf(u':') + 1; at < code.size() - 1; ++at) {
            QString changed = code;
            changed[at] = code[at] == u'A' ? u'B' : u'A';
            QVERIFY_THROWS_EXCEPTION(InputError, readShareCode(changed));
            QVERIFY_THROWS_EXCEPTION(InputError, readShareCode(code.first(at)));
        }
    }

    void versionOneStillOpens() {
        const Board board = fixture(u"version-1.linkup"_s);
        QCOMPARE(board.name, "Two rooms, 两间房");
        QVERIFY((board.rules == Rules{4, Border::Closed, Gravity::InX}));
        QCOMPARE(board.bounds().max, (Point{6, 3}));
        QVERIFY(board.at({3, 1}).isWall() && board.at({5, 1}).isUndealt() && board.at({2, 2}).isEmpty());
        QCOMPARE(board.label(board.at({5, 2}).face()), "#");
        QCOMPARE(board.label(board.at({1, 3}).face()), "a \"b\"");
        QVERIFY(fixture(u"version-1.code"_s) == board);
    }

    void judgeInputsAreReadWholeAndWritten() {
        const std::vector<Pair> pairs{{{1, 1}, {3, 1}}, {{3, 1}, {1, 3}}};
        const std::string text = writeJudgeInput(readBoard("A#A\n...\n?..\n").board, pairs).toStdString();
        QCOMPARE(text, "3 3\nXXX\n   \nX  \n1 1 3 1\n3 1 1 3\n0 0 0 0\n0 0\n");
        QVERIFY(isJudgeInput(text));
        QVERIFY(!isJudgeInput("1 2\n2 1\n"));

        const auto boards = readJudgeInput("300 1\nXX\n1 1 2 1\n0 0 0 0\n" + text);
        QCOMPARE(std::ssize(boards), 2);
        QVERIFY(!boards[0].toBoard());
        QCOMPARE(gridOf(*boards[1].toBoard()), "? ? ?/. . ./? . .");
        QVERIFY(boards[1].pairs == pairs);
        QVERIFY_THROWS_EXCEPTION(
            InputError, readJudgeInput(QByteArray("1 1\nX\n0 0 0 0\n").repeated(10'001).toStdString()));
    }
};

LINKLEAP_SUITE(BoardFileTest)
#include "board_file_test.moc"
