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

    void theSeparatorIsToldFromWhatLabelsHold_data() {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("reading");
        const std::initializer_list<std::pair<const char*, const char*>> lists{
            {"oak => Eiche\nelm --> Ulme\n", "oak=Eiche|elm=Ulme"},
            {"oak → дуб\nelm → вяз\n", "oak=дуб|elm=вяз"},
            {"oak / дуб\nelm / вяз\n", "oak=дуб|elm=вяз"},
            {"oak:橡树，栎树\nelm:榆树，榆木\n", "oak=橡树，栎树|elm=榆树，榆木"},
            {"oak——橡树\nelm—榆树\n", "oak=橡树|elm=榆树"},
            {"oak-橡树\nelm榆树\n", "oak=橡树|elm=榆树"},
            {"ratio,a:b\nclock,h:m\n", "ratio=a:b|clock=h:m"},
            {"9:30\n10:15\n", "9:30=9:30|10:15=10:15"},
            {"树 (shù) - tree\n叶 (yè) - leaf\n", "树 (shù)=tree|叶 (yè)=leaf"},
            {"oak [əʊk],橡树\nelm [elm],榆树\n", "oak [əʊk]=橡树|elm [elm]=榆树"},
            {"oak, 橡树；栎树\nelm, 榆树；榆木\n", "oak=橡树；栎树|elm=榆树；榆木"},
            {"grow, grew, grown 生长\nfall, fell, fallen 落下\n",
             "grow, grew, grown=生长|fall, fell, fallen=落下"},
            {"oak[əʊk]n.橡树\nleaf (复leaves) [liːf] 叶\nfell v 砍\n",
             "oak=[əʊk]n.橡树|leaf (复leaves)=[liːf] 叶|fell=v 砍"},
            {"π pi\nθ theta\n", "π=pi|θ=theta"},
            {"\"old\noak\" - roble\n", "old oak=roble"},
            {"U盘 flash drive\n树 tree\n", "U盘=flash drive|树=tree"},
            {"き 树；木头\nもり 森林；树林\n", "き=树；木头|もり=森林；树林"},
            {"oak - дуб\nelm вяз\nfir - ель\n", "2: \"elm вяз\" has no partner: each row needs two fields"},
            {"100 一百\noak 橡树\n50% 一半\nice cream 冰淇淋\n",
             "100=一百|oak=橡树|50%=一半|ice cream=冰淇淋"},
            {"сто 100\nдуб oak\nвяз elm\n", "сто=100|дуб=oak|вяз=elm"},
            {"单词表 3\noak 橡树\nelm 榆树\n", "[单词表 3] oak=橡树|elm=榆树"},
            {"Words 3\n橡树 oak\n榆树 elm\n", "[Words 3] 橡树=oak|榆树=elm"},
            {"1 oak 橡树\n2 palm tree 棕榈\n3 elm 榆树\n", "oak=橡树|palm tree=棕榈|elm=榆树"},
            {"Word - Meaning\n7 oak - roble\n8 elm - olmo\n", "oak=roble|elm=olmo"},
            {"1 apple 一个苹果\n2 pears 两个梨\n", "1 apple=一个苹果|2 pears=两个梨"},
            {"3 o'clock - 三点\n4 o'clock - 四点\n", "3 o'clock=三点|4 o'clock=四点"},
            {"1 May,Labour Day\n2 June,Republic Day\n", "1 May=Labour Day|2 June=Republic Day"},
            {"sep=|\n1 dozen|twelve\n2 score|forty\n", "1 dozen=twelve|2 score=forty"},
            {"7 days - week\n12 months - year\n", "7 days=week|12 months=year"},
            {"\"3 cats\" - gatos\n\"4 dogs\" - perros\n", "3 cats=gatos|4 dogs=perros"},
            {"1 oak 橡树\n2 elm 榆树\n4 fir 杉\n5 ash 梣\n", "oak=橡树|elm=榆树|fir=杉|ash=梣"},
            {"3 x 3 = nine\n4 x 4 = sixteen\n", "3 x 3=nine|4 x 4=sixteen"},
            {"oak - дуб,дерево\nelm,вяз\nfir,ель\n", "oak=дуб,дерево|elm=вяз|fir=ель"},
            {"oak - дуб,дерево\nelm-вяз,ильм\n", "oak=дуб,дерево|elm=вяз,ильм"},
            {"Trees - Деревья,\nelm,вяз\nfir,ель\n", "[Trees - Деревья] elm=вяз|fir=ель"},
            {"1 oak 橡树\n2 100 一百\n3 elm 榆树\n", "oak=橡树|100=一百|elm=榆树"},
            {"#separator:tab\noak;roble\nelm;olmo\n", "oak=roble|elm=olmo"},
            {"letter v 字母\n", "letter v=字母"},
            {"size n 尺码\noak 橡树\n", "size n=尺码|oak=橡树"},
            {"fell v 砍\noak n 橡树\n", "fell=v 砍|oak=n 橡树"},
            {"#separator:tab\n#html:true\nFront\tBack\noak\tдуб\n", "oak=дуб"},
            {"Front\tBack\noak\tдуб[sound:a.mp3]\n", "oak=дуб"},
            {"oak - дуб,дерево\nelm - вяз,ильм\n", "oak=дуб,дерево|elm=вяз,ильм"},
            {"oak - so, \"big\nelm - a \"tree\"\n", "oak=so, \"big|elm=a \"tree\""}};
        for (const auto& [list, reading] : lists) {
            QTest::newRow(QByteArray(list).simplified().constData())
                << QByteArray(list) << QString::fromUtf8(reading);
        }
    }

    void theSeparatorIsToldFromWhatLabelsHold() {
        QFETCH(QByteArray, list);
        QTEST(readingOf(list), "reading");
    }

    void whatIsRoundThePairsIsLeftOut() {
        const std::initializer_list<std::pair<const char*, const char*>> lists{
            {"1.\toak - дуб\n2.\telm - вяз\n", "oak=дуб|elm=вяз"},
            {"Trees\n=====\n(1) **oak** - дуб\n", "[Trees] oak=дуб"},
            {"1. Mai - May Day\n6. Januar - Epiphany\nOstern - Easter\n",
             "1. Mai=May Day|6. Januar=Epiphany|Ostern=Easter"},
            {"Trees, shrubs\n\noak,roble\nelm,olmo\n", "[Trees, shrubs] oak=roble|elm=olmo"},
            {"五年级 Unit 2\noak 橡树\n", "[五年级 Unit 2] oak=橡树"},
            {"Trees\nWord - Meaning\n1. oak - roble\n2. elm - olmo\n", "[Trees] oak=roble|elm=olmo"},
            {"oak - дуб\n\nelm - вяз\nfir - ель\n", "oak=дуб|elm=вяз|fir=ель"},
            {"A|B\n-|-\n\"Old\" oak|roble\n", "\"Old\" oak=roble"},
            {"Czech,Finnish\ndub,tammi\n", "dub=tammi"},
            {"# Trees\n\nLearn these.\n\n|A|B|\n|-|-|\n|oak|roble|\n|--|--|\n\n## "
             "More\n|A|B|\n|-|-|\n|elm|olmo|\n",
             "[Trees] oak=roble|elm=olmo"},
            {"oak\t<b>ch&ecirc;ne</b>&hellip;&x1;[sound:a.ogg]\n", "oak=chêne…&x1;"},
            {"#html:true\ntree\t<style>b{}</style><ruby>木<rt>き</rt></ruby>\n", "tree=木"}};
        for (const auto& [list, pairs] : lists) {
            QCOMPARE(readingOf(list), QString::fromUtf8(pairs));
        }
        QCOMPARE(readingOf("Trees\nOurs,Theirs\noak,roble\n", {.hasHeader = true}), u"[Trees] oak=roble");
        QCOMPARE(readingOf("1) one\n2) two\n", {.separator = ")"}), u"1=one|2=two");
        QCOMPARE(readingOf("oak\ta,b\n", {.separator = "\\t"}), u"oak=a,b");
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

    void aHugeTextIsNoList() {
        for (const QByteArray& row : {"a,\"b\n"_ba, "a,"_ba, "ab,"_ba.repeated(49).append("c\n")}) {
            QVERIFY(!looksLikeList(identify(row.repeated(8'000'000 / row.size()))));
        }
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
