#include "formats/import/spreadsheet_cells.h"
#include "formats/own/board_file.h"
#include "formats/own/share_code.h"
#include "solver/random.h"
#include "support/printing.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

Board columnOfLabels(const QStringList& labels) {
    Board board(1, static_cast<int>(labels.size()));
    for (const Point cell : board.bounds()) {
        board.set(cell, Cell::tile(board.lookFor(labels[cell.y - 1].toStdString())));
    }
    return board;
}

/// The text that a spreadsheet copies after it has taken the table. Like one, this merges white space.
QString copiedBackFrom(const QString& html) {
    QXmlStreamReader table(html.sliced(html.indexOf(u"<table>")).section(u"</body>"_s, 0, 0));
    QString text;
    table.readNextStartElement();
    while (table.readNextStartElement()) {
        QStringList row;
        while (table.readNextStartElement()) {
            row += table.readElementText().replace(QRegularExpression(u"[ \t]+"_s), u" "_s).trimmed();
        }
        text += row.join(u'\t') + u"\r\n"_s;
    }
    return text;
}

QString asShown(QString text) {
    return text.remove(u'\u2060');
}

} // namespace

class SpreadsheetCellsTest : public QObject {
    Q_OBJECT

private slots:
    void ordinaryCellsGoOutAsTheyAre() {
        const Board board = readBoard("linkleap board 1\n\n12 cat . 🐱\n猫 # ? 0\n").board;
        QCOMPARE(writeCellsAsText(board), u"12\tcat\t\t🐱\n猫\t#\t?\t0\n"_s);
        QCOMPARE(copiedBackFrom(writeCellsAsHtml(board)), u"12\tcat\t\t🐱\r\n猫\t#\t?\t0\r\n"_s);
    }

    void dotsHoldEmptyEdgesInPlace() {
        const auto textOf = [](const char* rows) { return writeCellsAsText(readBoard(rows).board); };
        QCOMPARE(textOf("...\n.A.\n..."), u".\t\t\n\tA\t\n\t\t.\n"_s);
        QCOMPARE(textOf(".A\nA."), u"\tA\nA\t\n"_s);
    }

    void whatASpreadsheetWouldConvertIsMarkedAsText() {
        for (const QString& label : u"=1+1 +1 -1 @A1 007 1/2 2.0 1e3 50% $5 12:30 TRUE false MAR1 'a - "
                                    "12345678901234567890"_s.split(u' ')) {
            const Board board = columnOfLabels({label});
            QCOMPARE(writeCellsAsText(board), u'\u2060' + label + u'\n');
            QCOMPARE(copiedBackFrom(writeCellsAsHtml(board)), label + u"\r\n"_s);
            QVERIFY(writeCellsAsHtml(board).contains(uR"(sdnum="1033;0;@")"));
        }
    }

    void noSeparatorUncoversAFormula() {
        QCOMPARE(writeCellsAsText(columnOfLabels({u"a,=1+1"_s, u"a\t=1+1"_s, u"\"=1+1\""_s})),
                 u"\"\u2060a,=1+1\"\n\u2060a\u2060␉=1+1\n\"\u2060\"\"=1+1\"\"\"\n"_s);
    }

    void labelsThatLookLikeOtherCellsStillLookAsTyped() {
        const Board board = columnOfLabels({u"."_s, u"#"_s, u"?"_s, u"\"a\""_s, u" a  b "_s});
        QCOMPARE(asShown(copiedBackFrom(writeCellsAsHtml(board))), u".\r\n#\r\n?\r\n\"a\"\r\n a  b \r\n"_s);
    }

    void anyBoardComesBackByEitherFlavour() {
        const QStringList parts = u".|#|?|-|_|0|2.0|TRUE|'|\"| |\t|\u00A0|\u2060|␉|a|猫|,|//|<td>|&|%1|name:|"
                                  "linkleap1:|linkleap board 1|=1"_s.split(u'|');
        Random random(1);
        for (int round = 0; round < 2000; ++round) {
            Board board(1 + random.below(3), 1 + random.below(3));
            for (const Point cell : board.bounds()) {
                QString label;
                for (int left = 1 + random.below(3); left > 0; --left) {
                    label += random.pick(parts);
                }
                const Cell tile = Cell::tile(board.lookFor(label.toStdString()));
                board.set(cell,
                          random.pick(std::array{tile, tile, tile, Cell(), Cell::wall(), Cell::undealt()}));
            }
            const QString html = writeCellsAsHtml(board);
            QCOMPARE(readCells(writeCellsAsText(board), html).value_or(Board()), board);
            QCOMPARE(readCells(copiedBackFrom(html), html).value_or(Board()), board);
        }
    }

    void guessesNothingAboutCells() {
        const Board expected =
            readBoard("linkleap board 1\n\n. A B\n1 0 2.0\n2 - \"\"\"a\"\" b\"\n3 \"x y\" #\n").board;
        QCOMPARE(readCells(u"\tA\tB\n1\t0\t2.0\n2\t-\t\"a\" b\n3\t\"x\ny\"\t # "_s).value_or(Board()),
                 expected);
    }

    void leavesAllButTablesToTheBoardReader() {
        const QString table = u"<table><tr><td>"_s;
        QVERIFY(!readCells(u"AB\nBA\n"_s));
        QVERIFY(!readCells({}, table));
        QVERIFY(!readCells(u"a\tb\nc\n"_s));
        QVERIFY(!readCells(u"a\tb\u0001\n"_s));
        QVERIFY(!readCells(u"gravity: down\t\nA\tA\n"_s));
        QVERIFY(!readCells(writeShareCode(Board(2, 1, Cell::undealt())), table));
        QVERIFY(readCells(u"a\t"_s.repeated(255)) && !readCells(u"a\t"_s.repeated(256)));
        QVERIFY(readCells(u"a\n"_s.repeated(256), table) && !readCells(u"a\n"_s.repeated(257), table));
        QVERIFY(readCells(QString(longestLabel, u'a'), table) &&
                !readCells(QString(longestLabel + 1, u'a'), table));
    }
};

LINKLEAP_SUITE(SpreadsheetCellsTest)
#include "spreadsheet_cells_test.moc"
