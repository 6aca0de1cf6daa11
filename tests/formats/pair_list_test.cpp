#include "formats/import/pair_list.h"
#include "linkup/deal/list_shape.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

class PairListTest : public QObject {
    Q_OBJECT

    /// "a=b|c=d", or else "LINE: cause".
    static QString readingOf(const QByteArray& list, const ListOptions& options = {}) {
        try {
            QStringList rows;
            for (const auto& [first, second] : readPairList(identify(list), options)) {
                rows += QString::fromStdString(first).append(u'=').append(QString::fromStdString(second));
            }
            return rows.join(u'|');
        } catch (const InputError& error) {
            return u"%1: %2"_s.arg(error.line()).arg(error.cause());
        }
    }

private slots:
    void aListReadsHoweverItWasSaved() {
        for (const char* list : {"ice cream,冰淇淋\n?,0\n\"a, b\",007",
                                 "\xEF\xBB\xBFice cream\t冰淇淋\t\r\n\t\r\n?\t0\r\na, b\t007\r\n",
                                 "sep=;\n;ice cream;冰淇淋\n;;\n;?;0\n;a, b;007\n",
                                 "\"ice cream\" 冰淇淋\n? 0\n\"a, b\"  007\n"}) {
            QCOMPARE(readingOf(list), u"ice cream=冰淇淋|?=0|a, b=007");
        }
        QCOMPARE(readingOf(",\nMy words\nsun,太阳\n", {.hasHeader = true}), u"sun=太阳");
    }

    void noRowIsAComment() {
        QCOMPARE(readingOf("//,comment\n#,hash\n/* */,block\n"), u"//=comment|#=hash|/* */=block");
    }

    void punctuationIsNoSeparator() {
        QCOMPARE(readingOf("run,跑; 运行\nlight,灯; 轻的\n"), u"run=跑; 运行|light=灯; 轻的");
        QCOMPARE(readingOf("Hund;dog, hound\nKatze;cat, puss\n"), u"Hund=dog, hound|Katze=cat, puss");
        QCOMPARE(readingOf("run,跑;运行;经营\nlight,灯;轻的\n"), u"run=跑;运行;经营|light=灯;轻的");
        QCOMPARE(readingOf("run,\"跑;运行\"\n"), u"run=跑;运行");
        QCOMPARE(readingOf("1,000\tthousand\n"), u"1,000=thousand");
    }

    void twoSeparatorsThatBothFitAreNotGuessedBetween() {
        const QByteArray list = "run,跑;运行\nlight,灯;轻的\n";
        QCOMPARE(readingOf(list), u"1: both \";\" and \",\" split every row in two");
        QVERIFY(readingOf("a, b; c\n").startsWith(u"1: both"));
        QVERIFY(readingOf("run,跑；运行\n").startsWith(u"1: both"));
        QCOMPARE(readingOf(list, {.separator = ","}), u"run=跑;运行|light=灯;轻的");
        QCOMPARE(readingOf(list, {.separator = ";"}), u"run,跑=运行|light,灯=轻的");
    }

    void aSeparatorMayBeAnyText() {
        QCOMPARE(readingOf("well-known - 著名\n\"a - b\" - c, d\n", {.separator = " - "}),
                 u"well-known=著名|a - b=c, d");
        QCOMPARE(readingOf("1,5   x;y\n", {.separator = " "}), u"1,5=x;y");
    }

    void aRowThatIsNoPairNamesItsLine() {
        QVERIFY(readingOf("a,b\n\nmoon\n").startsWith(u"3: \"moon\" has no partner"));
        QVERIFY(readingOf("a,b\nc,d,e\n").startsWith(u"2: the row of \"c\" has more"));
        QVERIFY(readingOf("a\tb,c\td\n").startsWith(u"1: the row of \"a\" has more"));
        QVERIFY(readingOf("a,b\n"_ba.repeated(mostListedPairs + 9)).startsWith(u"32769: a list has at most"));
    }

    void aListsShapeHasAPlaceForEachLabel() {
        for (const int pairs : {1, 2, 3, 7, 11, 12, 13, 37, 1009, mostListedPairs - 1, mostListedPairs}) {
            const Board shape = shapeForPairs(pairs);
            QCOMPARE(shape.undealtCount(), 2 * pairs);
            QVERIFY(shape.height() <= shape.width() && shape.width() <= 3 * shape.height());
        }
        QCOMPARE(shapeForPairs(12).width(), 6);
    }
};

LINKLEAP_SUITE(PairListTest)
#include "pair_list_test.moc"
