#include "formats/document.h"
#include "formats/lists/pair_list.h"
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
            const ListTable table = readListTable(identify(list), options);
            for (const auto& [first, second] : pairsIn(table, onlyColumnsOf(table))) {
                rows += QString::fromStdString(first).append(u'=').append(QString::fromStdString(second));
            }
            return (table.title.empty() ? QString() : u"[%1] "_s.arg(QString::fromStdString(table.title))) +
                   rows.join(u'|');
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
        QCOMPARE(readingOf(",\nMy words\nsun,太阳\n", {.hasHeader = true}), u"[My words] sun=太阳");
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
        QVERIFY(readingOf("a\tb,c\td\n").startsWith(u"0: the list has more than two columns"));
        QVERIFY(readingOf("a,b\n"_ba.repeated(mostListedPairs + 9)).startsWith(u"32769: a list has at most"));
    }

    void listsAreReadAsPeopleKeepThem() {
        const std::initializer_list<std::pair<const char*, const char*>> lists{
            {"7,oak,橡树,\n8,elm,榆树,\n", "oak=橡树|elm=榆树"},
            {"1,one\n2,two\n3,three\n", "1=one|2=two|3=three"},
            {"Deutsch;French\nBaum;arbre\n", "Baum=arbre"},
            {"French,法语\nart,美术\n", "French=法语|art=美术"},
            {"Nº,Vocab,Gloss\n1,oak,roble\n2,elm,olmo\n", "oak=roble|elm=olmo"},
            {"Trees,,\nName:,,\nWord,Meaning,\noak,roble,\nWord,Meaning,\nelm,olmo,\n",
             "[Trees] oak=roble|elm=olmo"},
            {"Lesson 2: Trees\noak: roble\nelm: olmo\n", "[Lesson 2: Trees] oak=roble|elm=olmo"},
            {"e-mail - почта - электронная\nhut - хижина, изба\n",
             "e-mail=почта - электронная|hut=хижина, изба"},
            {"```text\noak\u00A0-\u00A0дуб\nelm – вяз\nash — ясень\n```\n", "oak=дуб|elm=вяз|ash=ясень"},
            {"Word,Meaning\n", "0: the list has no pairs"},
            {"1) oak = Eiche\n2) elm = Ulme\n", "oak=Eiche|elm=Ulme"},
            {"• oak – chêne\n• elm – orme\n", "oak=chêne|elm=orme"},
            {"1.5,one and a half\n2.5,two and a half\n", "1.5=one and a half|2.5=two and a half"},
            {"1.,erste\n2.,zweite\n", "1.=erste|2.=zweite"},
            {"oak：橡树，栎树\nelm：榆树\n", "oak=橡树，栎树|elm=榆树"},
            {"1、oak n. 橡树；栎树\n2、cut down v.砍倒；削减\n", "oak=n. 橡树；栎树|cut down=v.砍倒；削减"},
            {"oak, 橡树\nelm, 榆树\n", "oak=橡树|elm=榆树"},
            {"oak\t\troble\npalm tree\tpalmera\n", "oak=roble|palm tree=palmera"},
            {"oak        roble\npalm tree  palmera\n", "oak=roble|palm tree=palmera"},
            {"Trees\n\noak\npalm tree\nelm\n", "[Trees] oak=oak|palm tree=palm tree|elm=elm"},
            {"# Signs\n\n| A | B |\n|:--|--:|\n| **or** | a \\| b |\n", "[Signs] or=a | b"},
            {"#separator:Pipe\n#html:true\n#guid column:1\n#deck column:2\n# a "
             "remark\nx1|Trees|oak<br>tree|R&amp;D &#233;[sound:a.ogg]\n",
             "oak tree=R&D é"},
            {"#separator:tab\n#html:false\n<b>\tbold\n", "<b>=bold"},
            {"oak,\"a tree\r\n\r\nwith \"\"acorns\"\"\"\r\nelm,a tree\r\n",
             "oak=a tree with \"acorns\"|elm=a tree"}};
        for (const auto& [list, pairs] : lists) {
            QCOMPARE(readingOf(list), QString::fromUtf8(pairs));
        }
        QCOMPARE(readingOf("Word,Meaning\noak,roble\n", {.hasHeader = false}), u"Word=Meaning|oak=roble");
        QVERIFY(readingOf("5 - 3 = 2\n9 - 4 = 5\n").startsWith(u"1: both"));
        QVERIFY(readingOf("1,oak,n.;橡树\n2,elm,n.;榆树\n").startsWith(u"1: both"));
    }

    void twoOfManyColumnsAreNamedOrProposed() {
        const ListTable table =
            readListTable(identify("序号,词性,单词,音标,释义\n1,n.,oak,/əʊk/,橡树\n2,n.,elm,/elm/,榆树\n"));
        QVERIFY_THROWS_EXCEPTION(UnclearColumns, onlyColumnsOf(table));
        QCOMPARE(table.likeliestColumns(), (ColumnPair{2, 4}));
        QCOMPARE(columnsNamed(table, {u"释义"_s, u"3"_s}), (ColumnPair{4, 2}));
        QVERIFY_THROWS_EXCEPTION(InputError, columnsNamed(table, {u"1"_s, u"6"_s}));
        QCOMPARE(readListTable(identify("n.,oak,/əʊk/,橡树\nn.,elm,/elm/,榆树\n")).likeliestColumns(),
                 (ColumnPair{1, 3}));
    }

    void anOpenedListIsToldFromABoard() {
        for (const char* list : {"oak,橡树\nelm,榆树\n", "3×4\t12\n2×6\t12\n", "oak\nelm\nash\n",
                                 "oak - chêne\nelm - orme\n", "run,跑;运行\nlight,灯;轻的\n"}) {
            QVERIFY2(std::holds_alternative<ListFile>(readDocument(list)), list);
        }
        for (const char* board : {"oak,elm\noak,elm\n", "AB#B\nC.AC\n", "A B\nC D\n", "1,2\n3,4\n",
                                  "oak,elm,oak\nelm,ash,?\n", "猫狗\n狗猫\n"}) {
            QVERIFY2(std::holds_alternative<BoardFile>(readDocument(board)), board);
        }
        QVERIFY(std::holds_alternative<BoardFile>(readDocument("oak,橡树\nelm,榆树\n", {.isBoard = true})));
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
