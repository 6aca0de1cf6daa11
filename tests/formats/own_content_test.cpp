#include "formats/document.h"
#include "formats/import/pair_list.h"
#include "formats/own/board_file.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/share_code.h"
#include "linkup/session/game_setup.h"
#include "solver/random.h"
#include "support/suite.h"

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

std::string awkwardLabel(Random& random) {
    constexpr std::array labels{"apple",
                                "苹果",
                                "ice cream",
                                ".",
                                "#",
                                "?",
                                "7",
                                "say \"hi\"",
                                "match: a b",
                                "// no",
                                "linkleap board 2",
                                "linkleap pack",
                                "=1+1",
                                "a\\b",
                                "🍎"};
    return random.pick(labels);
}

Board boardWithOwnContent(Random& random) {
    Board board(1 + random.below(4), 1 + random.below(3));
    for (const Point cell : board.bounds()) {
        const std::array cells{Cell::undealt(), Cell::tile(board.lookFor(awkwardLabel(random))), Cell::wall(),
                               Cell()};
        board.set(cell, cells[random.below(cell == Point{1, 1} ? 2 : 4)]);
    }
    board.name = random.below(2) == 0 ? awkwardLabel(random) : "";
    board.show = random.below(2) == 0 ? Show::Text : Show::Pictures;
    std::vector<Match> matches(random.below(3));
    for (Match& match : matches) {
        std::generate_n(std::back_inserter(match), 2 + random.below(2), [&] { return awkwardLabel(random); });
    }
    board.setMatches(matches);
    for (int picture = random.below(3); picture > 0; --picture) {
        std::string file = "\x89PNG";
        std::generate_n(std::back_inserter(file), random.below(40),
                        [&] { return static_cast<char>(random.below(256)); });
        board.pictures.emplace(awkwardLabel(random), file);
    }
    if (random.below(3) == 0) {
        board.dealing = {1 + random.below(50), random.pick(allDifficulties)};
    }
    return board;
}

/// "LINE: cause", or nothing if it reads.
QString refusalBy(const std::function<void()>& read) {
    try {
        read();
    } catch (const InputError& error) {
        return u"%1: %2"_s.arg(error.line()).arg(error.cause());
    }
    return {};
}

} // namespace

class OwnContentTest : public QObject {
    Q_OBJECT

private slots:
    void boardsCodesAndPacksComeBackWhole() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            Pack pack{
                awkwardLabel(random), awkwardLabel(random), {}, {{"zh_CN", {{awkwardLabel(random), "甲"}}}}};
            for (int level = random.below(3); level >= 0; --level) {
                const Board board = boardWithOwnContent(random);
                QCOMPARE(readBoard(writeBoard(board)).board, board);
                QCOMPARE(readShareCode(u"Try this: "_s + writeShareCode(board) + u"\nBest wishes"_s), board);
                pack.levels.push_back(
                    {board, awkwardLabel(random), awkwardLabel(random), "", awkwardLabel(random)});
            }
            QCOMPARE(std::get<Pack>(readDocument(writePack(pack))), pack);
        }
    }

    void onlyABoardWithSomethingNewIsVersionTwo() {
        Board board = readBoard("linkleap board 2\nshow: pictures\n\na a\n").board;
        QVERIFY(writeBoard(board).startsWith("linkleap board 1\n") &&
                writeShareCode(board).startsWith(u"linkleap1:"));
        board.setMatches({{"a", "ice cream"}});
        QCOMPARE(
            writeBoard(board),
            "linkleap board 2\nsegments: 3\nborder: open\ngravity: none\nmatch: a \"ice cream\"\n\na a\n");
        QVERIFY(writeShareCode(board).startsWith(u"linkleap2:"));
        // Release 1.0 read this as two rows.
        QCOMPARE(readBoard("linkleap board 1\n\nx y\nshow:me y\n").board.height(), 2);
    }

    void aFaultInANewSettingNamesItsLine_data() {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too old") << "1\nmatch: a b"_ba << u"2: the setting \"match\" needs the first line"_s;
        QTest::newRow("too new") << "3"_ba << u"newer Linkleap"_s;
        QTest::newRow("no labels") << "2\nmatch:"_ba << u"2: match needs"_s;
        QTest::newRow("a wall") << "2\nmatch: a #"_ba << u"2: \"#\" is no label"_s;
        QTest::newRow("show") << "2\nshow: words"_ba << u"2: show is pictures or text"_s;
        QTest::newRow("faces") << "2\nfaces: 0"_ba << u"2: faces is a whole number"_s;
        QTest::newRow("no image") << "2\npicture: a aGVsbG8="_ba << u"2: picture needs"_s;
        QTest::newRow("huge") << "2\npicture: a "_ba + QByteArray(400'000, 'A')
                              << u"2: a picture is at most"_s;
    }

    void aFaultInANewSettingNamesItsLine() {
        QFETCH(QByteArray, head);
        QFETCH(QString, cause);
        const QString refusal = refusalBy([&] { readBoard("linkleap board " + head + "\n\na a\n"); });
        QVERIFY2(refusal.contains(cause), qUtf8Printable(refusal));
    }

    void aCodeThatIsCutShortOrTooLongSaysSo() {
        Board board = readBoard("linkleap board 2\nshow: text\n\na a\n").board;
        QVERIFY(refusalBy([&] { readShareCode(writeShareCode(board).chopped(3)); }).contains(u"cut short"));
        QCOMPARE(writeShortShareCode(board), writeShareCode(board));
        Random random(1);
        std::string photo = "\xFF\xD8";
        std::generate_n(std::back_inserter(photo), longestShortCode,
                        [&] { return static_cast<char>(random.below(256)); });
        board.pictures.emplace("a", photo);
        QVERIFY(!writeShortShareCode(board));
    }

    void severalCodesMakeAPack() {
        const Board first = readBoard("a a\n").board;
        const Board second = readBoard("linkleap board 2\nmatch: a b\n\na b\n").board;
        const QString mail = u"One\n%1\n%2 and\n> %1"_s.arg(writeShareCode(first), writeShareCode(second));
        QCOMPARE(std::get<Pack>(readDocument(mail.toUtf8())), (Pack{.levels = {{first}, {second}}}));
        QCOMPARE(readBoard(mail.toUtf8()).notes.size(), 1);
    }

    void aDamagedPackNamesItsBoard() {
        const Board board = readBoard("a a\n").board;
        QByteArray file = writePack({.levels = {{board}, {board}}});
        file.replace(file.lastIndexOf("open"), 4, "ajar");
        QVERIFY(refusalBy([&] { readPack(file); }).contains(u"board 2 of the pack: border is"));
        QVERIFY(refusalBy([&] { readPack(writePack({})); }).contains(u"from 1 to 200"));
    }

    void aSavedGameKeepsWhichWordAShufflePutWhere() {
        const Board start = readBoard("linkleap board 2\nmatch: x b\nmatch: c y\n\nb x c y\n").board;
        SavedGame saved = freshGame({.board = start}, Pace::Classic);
        Shuffle reversed = Shuffle::giving(start);
        std::ranges::reverse(reversed.looks);
        saved.game.perform(reversed);
        saved.game.perform(Pair{{1, 1}, {2, 1}});
        QVERIFY(writeBoard(readGame(writeGame(saved)).game.board()).endsWith("\n. . x b\n"));
    }

    void aListReadsHoweverItWasSaved() {
        const std::vector<Match> pairs{{"ice cream", "冰淇淋"}, {"?", "0"}, {"a, b", "007"}};
        for (const char* list : {"ice cream,冰淇淋\n?,0\n\"a, b\",007",
                                 "\xEF\xBB\xBFice cream\t冰淇淋\t\r\n\t\r\n?\t0\r\na, b\t007\r\n",
                                 "sep=;\n;ice cream;冰淇淋\n;;\n;?;0\n;a, b;007\n",
                                 "\"ice cream\" 冰淇淋\n? 0\n\"a, b\"  007\n"}) {
            QCOMPARE(readPairList(list, false), pairs);
        }
        QCOMPARE(readPairList(",\nEnglish,中文\nsun,太阳\n", true), (std::vector<Match>{{"sun", "太阳"}}));
        QVERIFY(refusalBy([] {
                    readPairList("a,b\n\nmoon\n", false);
                }).startsWith(u"3: \"moon\" has no partner"));
        QVERIFY(refusalBy([] {
                    readPairList("a,b\nc,d,e\n", false);
                }).startsWith(u"2: the row of \"c\" has more"));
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

LINKLEAP_SUITE(OwnContentTest)
#include "own_content_test.moc"
