#include "formats/document.h"
#include "formats/own/board_file.h"
#include "formats/own/game_file.h"
#include "formats/own/pack_file.h"
#include "formats/own/picture_file.h"
#include "formats/own/share_code.h"
#include "formats/text/zlib_stream.h"
#include "linkup/rules/shared_board.h"
#include "linkup/session/game_setup.h"
#include "solver/random.h"
#include "support/refusal.h"
#include "support/suite.h"

#include <QtEndian>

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
    std::vector<ListedPair> pairs(matches.empty() ? random.below(3) : 0);
    std::ranges::generate(pairs, [&] { return ListedPair{awkwardLabel(random), awkwardLabel(random)}; });
    board.setMatches(matches, pairs);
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
                QCOMPARE(readShareCode(u"Try this: "_s + writeShareCode(board) + u"\nBest wishes"_s),
                         asShared(board));
                pack.levels.push_back(
                    {board, awkwardLabel(random), awkwardLabel(random), "", awkwardLabel(random)});
            }
            QCOMPARE(std::get<Pack>(readDocument(writePack(pack))), pack);
        }
    }

    void theFirstLineNamesTheLowestVersionThatHoldsTheBoard() {
        const auto firstLineWith = [](const QByteArray& setting) {
            return writeBoard(readBoard("linkleap board 1\n" + setting + "\n\na a\n").board).left(16);
        };
        QCOMPARE(firstLineWith("show: pictures"), "linkleap board 1");
        for (const char* setting :
             {"match: a b", "gravity: shear-x", "link: knight", "show: text", "faces: 2"}) {
            QCOMPARE(firstLineWith(setting), "linkleap board 2");
        }
        QCOMPARE(
            writeBoard(readBoard("Pair: a  \"ice cream\"\n\na a\n").board),
            "linkleap board 3\nsegments: 3\nborder: open\ngravity: none\npair: a \"ice cream\"\n\na a\n");
        // Release 1.0 read this as two rows.
        QCOMPARE(readBoard("linkleap board 1\n\nx y\nshow:me y\n").board.height(), 2);
    }

    void aFaultInANewSettingNamesItsLine_data() {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QString>("cause");
        QTest::newRow("too new") << "4"_ba << u"newer Linkleap"_s;
        QTest::newRow("three") << "3\npair: a b c"_ba << u"2: pair needs two labels"_s;
        QTest::newRow("both") << "3\npair: a b\nmatch: c a"_ba << u"3: \"a\" is in both a pair and a match"_s;
        QTest::newRow("endless") << "2" + ("\nmatch:" + " a"_ba.repeated(200)).repeated(1400)
                                 << u"hold at most"_s;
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
        const QString refusal = refusalWithLineOf([&] { readBoard("linkleap board " + head + "\n\na a\n"); });
        QVERIFY2(refusal.contains(cause), qUtf8Printable(refusal));
    }

    void aCodeThatIsCutShortOrTooLongSaysSo() {
        Board board = readBoard("linkleap board 2\nshow: text\n\na a\n").board;
        QVERIFY(refusalWithLineOf([&] {
                    readShareCode(writeShareCode(board).chopped(3));
                }).contains(u"cut short"));
        QCOMPARE(writeShortShareCode(board), writeShareCode(board));
        Random random(1);
        std::string photo = "\xFF\xD8";
        std::generate_n(std::back_inserter(photo), longestShortCode,
                        [&] { return static_cast<char>(random.below(256)); });
        board.pictures.emplace("a", photo);
        QVERIFY(!writeShortShareCode(board));
    }

    void aCodeOrPictureThatSwellsIsRefused() {
        const auto codeOf = [](const QByteArray& text) { return "linkleap2:" + deflated(text).toBase64(); };
        const auto boardOfMegabytes = [](int size) {
            return "linkleap board 1\n" + QByteArray(size << 20, '\n') + "a a\n";
        };
        const auto isTooLarge = [](const QByteArray& file) {
            return refusalWithLineOf([&] { readDocument(file); }).contains(u"too large");
        };
        QVERIFY(isTooLarge(codeOf(boardOfMegabytes(17))));
        QVERIFY(isTooLarge(codeOf(boardOfMegabytes(1)).append('\n').repeated(17)));
        const QByteArray chunk = "linkleap\0\0"_ba + deflated(QByteArray(17 << 20, ' '));
        QByteArray png = "\x89PNG\r\n\x1A\n....zTXt" + chunk + "....";
        qToBigEndian(static_cast<quint32>(chunk.size()), png.data() + 8);
        QVERIFY(isTooLarge(png));
        // Version 1: 256 x 256 cells in one run, of a label of 1,000 bytes.
        const QByteArray run =
            "\x80\x02\x80\x02\x03\0\0\0\x01\xE8\x07"_ba + QByteArray(1000, 'w') + "\x07\x80\x80\x04";
        QVERIFY(isTooLarge("linkleap1:" + run.toBase64()));

        Board board(Board::maxSide, 80);
        for (const Point cell : board.bounds()) {
            board.set(cell, Cell::tile(board.lookFor(std::string(longestLabel, 'w'))));
        }
        QVERIFY(writeShareCode(board).isEmpty() && !writeShortShareCode(board));
    }

    void aCodeHoldsNoErasedPhotoAndNoFileName() {
        Board board = readBoard("pair: [clinic] doctor\npair: [erased] secret\n\n[clinic] doctor\n").board;
        board.pictures.emplace("[clinic]", "\x89PNG kept");
        board.pictures.emplace("[erased]", "\x89PNG gone");
        QCOMPARE(
            writeBoard(*readShareCode(writeShareCode(board))),
            "linkleap board 3\nsegments: 3\nborder: open\ngravity: none\npair: [1] doctor\npicture: [1] " +
                "\x89PNG kept"_ba.toBase64() + "\n\n[1] doctor\n");
    }

    void labelsThatLookAlikeMatchExceptWhereMovesDependOnThem() {
        const QByteArray text = "linkleap board 1\n\ncat \u2060cat\n";
        QVERIFY(readBoard(text).board.mayPair({1, 1}, {2, 1}));
        QVERIFY(readBoard("cat,cat\u200B\n").board.mayPair({1, 1}, {2, 1}));
        const Board apart = readEmbeddedBoard(text);
        QCOMPARE(apart.labels().size(), 2U);
        QCOMPARE(readGame(writeGame(freshGame({.board = apart}, Pace::Classic))).game.start(), apart);
        QCOMPARE(readPack(writePack({.levels = {{apart}}})).levels.front().board, apart);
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
        QVERIFY(refusalWithLineOf([&] { readPack(file); }).contains(u"board 2 of the pack: border is"));
        QVERIFY(refusalWithLineOf([&] { readPack(writePack({})); }).contains(u"from 1 to 200"));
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
};

LINKLEAP_SUITE(OwnContentTest)
#include "own_content_test.moc"
