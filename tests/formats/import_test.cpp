#include "formats/own/board_file.h"
#include "formats/text/encodings.h"
#include "solver/random.h"
#include "support/board_text.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

/// A letter for each guess, in order: Brackets, Separator, Title, Headings, short Rows, Meanings.
QByteArray topicsOf(const BoardFile& file) {
    QByteArray letters;
    for (const Guess& guess : file.guesses) {
        letters += "BSTHRM"[static_cast<int>(guess.topic)];
    }
    return letters;
}

QByteArray gridFrom(const QByteArray& text, const ImportOptions& options) {
    return gridOf(readBoard(text, options).board);
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsAndSaysWhatItGuessed_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("grid");
        QTest::addColumn<QByteArray>("topics");
        const auto row = [](const char* tag, const QByteArray& text, const QByteArray& grid,
                            const QByteArray& topics) { QTest::newRow(tag) << text << grid << topics; };
        row("clean numbers", "3,4\n4,3\n", "3 4/4 3", "");
        row("zero pairs off like the others", "0 5 5\n0 6 6\n", "0 5 5/0 6 6", "");
        row("zero is odd", "0 5 5\n5 5 -2\n", ". 5 5/5 5 #", "MM");
        row("zero is commonest", "0 0 4\n0 0 4\n", ". . 4/. . 4", "M");
        row("negative gaps", "0 -1 4\n0 -1 4\n", "0 . 4/0 . 4", "M");
        row("padded numbers", "00 07\n00 00\n07 12\n", ". 07/. ./07 12", "M");
        row("a dot shows that zero is a face", "0 0 .\n0 0 3\n", "0 0 ./0 0 3", "");
        row("a quoted number is a face", "\"0\" 4 4\n", "0 4 4", "");
        row("decimals", "3.0,,2.5\n3,,2.5\n", "3 . 2.5/3 . 2.5", "M");
        row("savetxt", "2.000e+00 1.200e+01\n1.200e+01 2.000e+00\n", "2 12/12 2", "M");
        row("other spellings", "０ −1 3\n0E+00 0 ３\n", ". # 3/. . 3", "MMM");
        row("a stray among numbers", "0 0 0\n4 n/a 4\n", "0 0 0/4 n/a 4", "M");
        row("decimals among words", "3.0 a\n3 a\n", "3.0 a/3 a", "");
        row("shape", "110\n011\n", "? ? ./. ? ?", "MM");
        row("ones alone are faces", "1 1\n", "1 1", "");
        row("last commas", "4,0,4,\n0,0,0,\n", "4 . 4/. . .", "MM");
        row("last commas but one", "4,0,4,\n0,0,0\n", "4 . 4/. . .", "MM");
        row("an empty last column", "4,4,\n5,5,\n", "4 4 ./5 5 .", "");
        row("dashes", "x - y\ny _ x\n", "x . y/y . x", "M");
        row("labels guarded for a spreadsheet", "\u2060=1+1,\u2060#,#\n\u20602.0,7,7\n",
            "=1+1 \"#\" #/2.0 7 7", "");
        row("JSON keeps its order", "{\"size\": [2, 2], \"z\": [[7, 8], [8, 7]], \"a\": [[1, 1], [1, 1]]}",
            "7 8/8 7", "B");
        row("a grid in a string", "{\"hint\": \"say \\\"[[1,1],[1,1]]\\\"\", \"map\": [[4,4]]}", "4 4", "B");
        row("C", "// it's level 1\nint m[2][2] = { /* [[9,9]] */\n {2, 3}, // top\n {3, 2}\n};", "2 3/3 2",
            "B");
        row("Java", "int[][] m = new int[][] {{2, -1}, {0, 2}};", "2 #/. 2", "BMM");
        row("Python", "m = zeros((5, 5))  # [[\nm = ((2, 3),\n     (3, 2))\n", "2 3/3 2", "B");
        row("NumPy", "array([[2., 3.],\n       [3., 2.]], dtype=float32)", "2 3/3 2", "BM");
        row("printed rows", "[2, 3]\n[3, 2]\n", "2 3/3 2", "B");
        row("labels in brackets", "[1] (2)\n(2) [1]\n", "[1] (2)/(2) [1]", "");
        row("tags as labels", "<b>x</b>,<b>x</b>\n", "<b>x</b> <b>x</b>", "");
        row("wide semicolons", "山；水，火\n水，火；山\n", "山 水，火/水，火 山", "S");
        row("list commas", "山、、水\n水、山、\n", "山 . 水/水 山 .", "S");
        row("wide commas in labels", "好，的,山\n山,好，的\n", "好，的 山/山 好，的", "");
        row("bars", "red fox | owl\nowl | red fox\n", "\"red fox\" owl/owl \"red fox\"", "S");
        row("a bar as a cell", "A|A\nBBB\n", "A | A/B B B", "");
        row("a Markdown fence", "```text\nA B\nB A\n```\n", "A B/B A", "");
        row("Markdown", "| a | b |\n|---|:---:|\n| b | a |\n", "a b/b a", "S");
        row("a declared bar", "sep=|\na,b|c\nc|a,b\n", "a,b c/c a,b", "");
        row("declared and padded", "\"sep=;\";\na,b;c\n", "a,b c", "");
        row("lettered headings", "\tA\tB\n1\tx\ty\n2\ty\tx\n", "x y/y x", "H");
        row("headings between spaces", "   0  1\n0  4  0\n1  0  0\n", "4 ./. .", "HM");
        row("title over headings", "Garden;;\n;1;2\n1;x;x\n", "x x", "TH");
        row("numbers that do not count", ",1,2\n2,1,3\n1,3,1\n", ". 1 2/2 1 3/1 3 1", "");
        row("one-word title", "Garden,,\nx,y,z\n", "x y z", "T");
        row("one character is no title", "👨‍🎨,\nx,x\n", "👨‍🎨 ./x x", "");
        row("short rows", "x;y\ny;x;z\nz;;\n", "x y ./y x z/z . .", "R");
        row("emoji sequences", "🐱🇳🇴🇸🇪👍🏽1️⃣\n", "🐱 🇳🇴 🇸🇪 👍🏽 1️⃣", "");
        row("old layout", "mahjongg-layout-v1.1\nw4\nh2\nd1\n..12\n..43\n", ". ?", "");
        row("the standard form", "linkleap board 1\n\n0 - 1.0\n", "0 - 1.0", "");
    }

    void readsAndSaysWhatItGuessed() {
        QFETCH(QByteArray, text);
        const BoardFile file = readBoard(text);
        QTEST(gridOf(file.board), "grid");
        QTEST(topicsOf(file), "topics");

        // Given as options, the same reading leaves no label or title to guess.
        const BoardFile again = readBoard(text, file.reading);
        QVERIFY(!topicsOf(again).contains('T') && !topicsOf(again).contains('H'));
        QTEST(gridOf(again.board), "grid");
    }

    void settingsStandAboveAnyGrid() {
        QCOMPARE(readBoard("Gravity：up\nname：上：下\n山，山\n").board.name, "上：下");
        QCOMPARE(readBoard("gravity: left\n[[4, 4]]\n").board.rules.gravity, Gravity::Left);
        QCOMPARE(gridFrom("linkleap board 1\n\nname：x name：x\n", {}), "name：x name：x");
        QVERIFY_THROWS_EXCEPTION(InputError, readBoard("gravty：up\nA A\n"));
    }

    void optionsOverrideEachGuess() {
        QCOMPARE(gridFrom("\"-\" - \"-\"\n", {}), "- . -");
        QCOMPARE(gridFrom("0 - 1.0\n", {.isLiteral = true}), "0 - 1.0");
        QCOMPARE(gridFrom("0 1.0 -1 # .\n", {.isLiteral = true}), "0 1.0 -1 # .");
        QCOMPARE(gridFrom("0 0 0 9 4 4\n", {.walls = Labels{"9"}}), ". . . # 4 4");
        QCOMPARE(gridFrom("0 0 0 W 4 4\n", {.walls = Labels{"W"}}), ". . . # 4 4");
        QCOMPARE(gridFrom("0 0 0 9 4 4\n", {.empty = Labels{"9"}}), "0 0 0 . 4 4");
        QCOMPARE(gridFrom("0 0 0 -1 4 4\n", {.walls = Labels{"0"}}), "# # # . 4 4");
        QCOMPARE(gridFrom("0 1 1\n", {.empty = Labels{"0"}, .isLiteral = true}), ". 1 1");
        QCOMPARE(gridFrom("9.0 4 4\n", {.empty = Labels{"9.0"}}), ". 4 4");
        QCOMPARE(gridFrom("\"no tile\" X\n", {.empty = Labels{"no tile"}, .undealt = Labels{"X"}}), ". ?");
        QCOMPARE(gridFrom("linkleap board 1\n\n0 A A\n", {.walls = Labels{"0"}}), "# A A");
        QCOMPARE(gridFrom("cat\nred fox\n", {.separator = Separator::OneColumn}), "cat/\"red fox\"");
        QCOMPARE(gridFrom("A|A\n", {.separator = Separator::None}), "A | A");
        QCOMPARE(gridFrom("[[1,2]]\n", {.separator = Separator::Comma}), "[[1 2]]");
        QCOMPARE(gridFrom("Garden,\nx,x\n", {.hasTitle = false}), "Garden ./x x");
        QCOMPARE(gridFrom("left,right\nx,x\n", {.hasTitle = true}), "x x");
        QCOMPARE(gridFrom(",A,B\n1,x,x\n", {.hasHeadings = false}), ". A B/1 x x");
        QCOMPARE(gridFrom("n,l,r\ntop,x,x\n", {.hasHeadings = true}), "x x");
    }

    void theLargestGridMayHaveHeadingsAndLastCommas() {
        QByteArray text;
        for (int row = 0; row <= Board::maxSide; ++row) {
            text += "h," + "0,"_ba.repeated(Board::maxSide) + '\n';
        }
        QCOMPARE(readBoard(text, {.hasHeadings = true}).board.bounds(), Board(256, 256).bounds());
        QVERIFY_THROWS_EXCEPTION(InputError, readBoard(text));
    }

    void everyNotationGivesTheSameBoard() {
        struct Notation {
            const char* start;
            const char* betweenCells;
            const char* betweenRows;
            const char* end;
        };
        constexpr std::array notations{
            Notation{"", ",", "\r\n", ""},         Notation{" ", " ", "\n ", "\n"},
            Notation{"", ", ", ",\n", ",\n"},      Notation{"[[", ",", "],[", "]]"},
            Notation{"[[", ". ", ".]\n [", ".]]"}, Notation{"int m[9][9] = {\n{", ", ", "},\n{", "},\n};"},
            Notation{"", ".0\t", ".0\n", ".0\n"},  Notation{"", "，", "\n", "\n"}};
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            const int width = 3 + random.below(4);
            const int height = 2 + random.below(4);
            // Exactly one zero, so that it is empty, and a 2, so that this is no shape.
            QList<QByteArrayList> rows(height);
            QByteArray expected;
            for (int index = 0; index < width * height; ++index) {
                const int number = index < 2 ? 2 * index : random.pick(std::array{-1, 1, 2, 30});
                rows[index / width].append(QByteArray::number(number));
                expected += number == 0 ? "."_ba : number < 0 ? "#"_ba : QByteArray::number(number);
                expected += index % width == width - 1 ? '/' : ' ';
            }
            for (const Notation& notation : notations) {
                QByteArrayList lines;
                for (const QByteArrayList& cells : rows) {
                    lines.append(cells.join(notation.betweenCells));
                }
                const QByteArray text = notation.start + lines.join(notation.betweenRows) + notation.end;
                QVERIFY2(gridFrom(text, {}) == expected.chopped(1), text.constData());
            }
        }
    }

    void readsCodePages_data() {
        QTest::addColumn<QString>("words");
        const auto row = [](const char* encoding, const QString& words) { QTest::newRow(encoding) << words; };
        row("windows-1252", u"Straße Größe Brücke Mädchen Schlüssel Vögel Küche Wasser"_s);
        row("windows-1253", u"θάλασσα δέντρο παράθυρο καρέκλα τραπέζι ουρανός αστέρι ποτάμι"_s);
        row("windows-1251", u"кошка собака яблоко солнце дерево окно дорога город"_s);
        row("GB18030", u"中国 大学 时间 工作 生活 我们 国家 问题"_s);
        row("Shift_JIS", u"ねこ いぬ さくら やま かわ そら うみ はな"_s);
        row("windows-949", u"고양이 강아지 사과 하늘 바다 나무 학교 친구"_s);
    }

    void readsCodePages() {
        QFETCH(QString, words);
        const QString encoding = QString::fromLatin1(QTest::currentDataTag());
        if (!isKnownEncoding(encoding)) {
            QSKIP("This Qt was built without ICU.");
        }
        const QString text = (QString(words).replace(u' ', u';') + u"\r\n"_s).repeated(6);
        const QByteArray bytes = QStringEncoder(QTest::currentDataTag())(text);
        const QByteArray grid = (words + u'/').repeated(6).chopped(1).toUtf8();
        QVERIFY_THROWS_EXCEPTION(EncodingError, readBoard(bytes));
        const BoardFile named = readBoard(bytes, {encoding});
        QCOMPARE(gridOf(named.board), grid);
        QCOMPARE(topicsOf(named), "");
    }

    void eachLocaleHasItsLikeliestEncoding() {
        const std::map<QString, QString> expected{
            {u"zh_CN"_s, u"GB18030"_s},      {u"zh_TW"_s, u"Big5"_s},      {u"uk_UA"_s, u"windows-1251"_s},
            {u"pl_PL"_s, u"windows-1250"_s}, {u"ja_JP"_s, u"Shift_JIS"_s}, {u"de_DE"_s, u"windows-1252"_s},
            {u"C"_s, u"windows-1252"_s}};
        for (const auto& [locale, name] : expected) {
            QCOMPARE(likeliestEncoding(QLocale(locale)), isKnownEncoding(name) ? name : systemEncoding);
        }
    }

    void aLastCommaAmongNumbersAddsNoColumn() {
        QCOMPARE(gridFrom("1,2,2,1,\n3,4,4,3\n", {}), "1 2 2 1/3 4 4 3");
        QCOMPARE(gridFrom("1,1,\n3,3,\n", {}), "1 1 ./3 3 .");
    }

    void aNamedEncodingMustFit() {
        QVERIFY_THROWS_EXCEPTION(EncodingError, readBoard("\xE9 \xE9\n", {u"UTF-8"_s}));
        QVERIFY_THROWS_EXCEPTION(EncodingError, readBoard("A \xC3", {u"GB18030"_s}));
        QVERIFY_THROWS_EXCEPTION(EncodingError, readBoard("A A\n", {u"runes"_s}));
        QCOMPARE(gridFrom("\xEF\xBB\xBFé é\n", {u"ISO-8859-1"_s}), "é é"); // the mark knows better
        QCOMPARE(gridFrom(QStringEncoder(QStringEncoder::Utf16LE)(u"猫\t上\r\n"_s), {u"utf-16le"_s}),
                 "猫 上");
    }
};

LINKLEAP_SUITE(ImportTest)
#include "import_test.moc"
