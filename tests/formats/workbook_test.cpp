#include "formats/own/board_file.h"
#include "formats/workbook/shown_number.h"
#include "formats/workbook/workbook.h"
#include "support/board_text.h"
#include "support/suite.h"
#include "support/workbooks.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class WorkbookTest : public QObject {
    Q_OBJECT

    /// "a,b/c,d", or else the cause of its refusal.
    static QString cellsOf(const QByteArray& file, const QString& sheet = {}) {
        try {
            return QString::fromUtf8(readSheet(file, sheet)
                                         .cells.chopped(1)
                                         .replace('\t', ',')
                                         .replace('\n', '/')
                                         .replace('"', ""));
        } catch (const InputError& error) {
            return error.cause();
        }
    }

private slots:
    void anXlsxGivesWhatItsCellsShow() {
        const QByteArray file =
            xlsxOf("<row r='1'><c r='A1' t='s'><v>0</v></c><c r='C1' t='s'><v>1</v></c></row>"
                   "<row r='3'><c><f>3*4</f><v>12</v></c><c s='1'><v>46387</v></c><c t='b'><v>1</v></c></row>"
                   "<row><c t='str'><f>x</f><v>007</v></c><c s='2'><v>0.25</v></c><c r='Z4' s='1'/></row>",
                   "<si><r><t>漢</t></r><r><rPr/><t>字</t></r><rPh><t>カンジ</t></rPh></"
                   "si><si><t>a_x000D_\nb</t></si>",
                   "<numFmts><numFmt numFmtId='164' formatCode='0.0%'/></numFmts><cellXfs><xf/><xf "
                   "numFmtId='14'/><xf numFmtId='164'/></cellXfs>");
        QCOMPARE(cellsOf(file), u"漢字,,a b/,,/12,2026-12-31,TRUE/007,25.0%,");
        QCOMPARE(cellsOf(file, u"more"_s), u"other");
        QCOMPARE(cellsOf(file, u"None"_s), uR"(the workbook has no sheet "None", but only "Words", "More")");
        QVERIFY(cellsOf(xlsxOf("<row><c><f>1+1</f></c></row>")).startsWith(u"a formula has no stored value"));
    }

    void aNumberIsShownByItsFormat() {
        const std::initializer_list<std::tuple<double, const char*, const char*>> cases{
            {0.1 + 0.2, "General", "0.3"},
            {7, "000", "007"},
            {2.5, "0.00", "2.50"},
            {0.75, "# ?/?", "3/4"},
            {1.5, "# ?/?", "1 1/2"},
            {0.5, "h:mm", "12:00"},
            {1, "[$-409]d-mmm", "1900-01-01"},
            {3, "0 \"days\"", "3 days"},
            {5, "[$£-809]0", "£5"},
            {5, "$0.00", "$5.00"},
            {-5, "\"¥\"0;[Red]\\-0", "-¥5"},
            {2.5, "0.00\\ [$€-407]", "2.50 €"},
            {5, "_(\"$\"* 0_)", "$5"},
            {8, "General\"元\"", "8元"},
            {1e6, "#,##0", "1,000,000"},
            {1234.5, "#,##0.00;[Red]-0", "1,234.50"}};
        for (const auto& [number, format, shown] : cases) {
            QCOMPARE(shownNumber(number, QString::fromUtf8(format), false), QString::fromUtf8(shown));
        }
        QCOMPARE(shownNumber(0, u"yyyy"_s, true), u"1904-01-01");
    }

    void anOdsRepeatsItsCellsAndLeavesOutComments() {
        const QByteArray file =
            odsOf("<table-row number-rows-repeated='2'><table-cell "
                  "number-columns-repeated='2'><annotation><p>no</p></annotation><p>a</p></table-cell>"
                  "<covered-table-cell/><table-cell><p>b<s/><span>c</span></p><p>d</p></"
                  "table-cell><table-cell number-columns-repeated='16000'/></table-row>"
                  "<table-row number-rows-repeated='1048000'><table-cell/></table-row>");
        QCOMPARE(cellsOf(file), u"a,a,,b c d/a,a,,b c d");
        QCOMPARE(gridOf(readBoard(file).board), gridOf(readBoard("a,a,,b c d\na,a,,b c d").board));
    }

    void oneThatIsTooLargeOrDamagedIsRefused() {
        for (const QByteArray& file :
             {xlsxOf(QByteArray(largestImport, ' ')), xlsxOf("<row r='999999'><c><v>1</v></c></row>"),
              xlsxOf("<row><c t='s'><v>0</v></c></row>"_ba.repeated(99),
                     "<si><t>" + QByteArray(100'000, 'a') + "</t></si>"),
              odsOf("<table-row number-rows-repeated='99999'><table-cell "
                    "number-columns-repeated='9999'><p>a</p></table-cell></table-row>")}) {
            QVERIFY(cellsOf(file).startsWith(u"the file is too large"));
        }
        for (const QByteArray& file :
             {xlsxOf("").chopped(9), xlsxOf("<row>"), xlsxOf("<row><c t='s'><v>5</v></c></row>")}) {
            QVERIFY(cellsOf(file).startsWith(u"the workbook is damaged"));
        }
        QVERIFY(cellsOf(zipOf({{"word/document.xml", "<a/>"}})).startsWith(u"this is an archive"));
    }
};

LINKLEAP_SUITE(WorkbookTest)
#include "workbook_test.moc"
