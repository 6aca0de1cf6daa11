#include "board/tiles/face_looks.h"
#include "formats/own/board_file.h"
#include "knight/notation.h"
#include "linkup/records/records.h"
#include "linkup/rules/link.h"
#include "linkup/rules/marks.h"
#include "linkup/solve/position/removable_pairs.h"
#include "linkup/solve/winnability.h"
#include "play/home/level_card.h"
#include "play/home/level_map.h"
#include "play/home/way_card.h"
#include "shell/style/theme.h"
#include "store/open_pack.h"
#include "support/gui_test.h"
#include "support/ink.h"
#include "support/suite.h"

#include <QCryptographicHash>
#include <QHBoxLayout>
#include <QLabel>
#include <QSignalSpy>
#include <QThread>
#include <QTimer>

#include <cmath>
#include <set>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

constexpr int levelsInChapter = 6;
/// Those of release 1.0, which are all linked by the rook.
constexpr int classicLevels = 36;

int levelCount() {
    return OpenPack::campaign()->levelCount();
}

const Level& levelAt(int index) {
    return OpenPack::campaign()->level(index);
}

Records recordsWith(const std::vector<int>& stars) {
    Records records;
    for (int level = 0; level < std::ssize(stars); ++level) {
        if (stars[level] > 0) {
            records.add(
                {.category = {.origin = {Origin::Kind::Level, levelAt(level).id}}, .stars = stars[level]});
        }
    }
    return records;
}

/// The rules, the walls and the special tiles of a board, each as a word.
std::set<std::string> featuresOf(const Board& board) {
    std::set<std::string> features{"segments " + std::to_string(board.rules.segments),
                                   "border " + std::to_string(static_cast<int>(board.rules.border)),
                                   "gravity " + std::to_string(static_cast<int>(board.rules.gravity))};
    if (!board.rules.link.isRook()) {
        features.insert("link " + briefText(board.rules.link.piece()));
    }
    const Specials specials = Specials::on(board);
    for (const auto& [has, word] : {std::pair(board.hasWalls(), "walls"),
                                    {specials.ice, "ice"},
                                    {specials.locks, "locks"},
                                    {specials.hidden, "hidden"},
                                    {board.hidesAll, "all hidden"}}) {
        if (has) {
            features.insert(word);
        }
    }
    return features;
}

Luck luckOfLevel(int index, int games) {
    RandomPlayer player(levelAt(index).board, index);
    Effort effort;
    player.play(games, effort);
    return player.luck();
}

QString focusedName() {
    return QApplication::focusWidget()->accessibleName();
}

void press(Qt::Key key) {
    QTest::keyClick(QApplication::focusWidget(), key);
}

} // namespace

class CampaignTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void aCardKeepsTheDirectionOfItsTitle() {
        for (const auto& [title, endsLeft] : {std::pair(hebrewExclamation, true), {u"nnnn!"_s, false}}) {
            WayCard card(
                title, {}, 0, {}, [] {}, WayCard::Form::Beside);
            card.setFont(scaledFont(QFont(u"DejaVu Sans"_s), 2));
            card.resize(240, 140); // too narrow for a picture
            QCOMPARE(tallestMarkIsOnTheLeft(card.grab(QRect(12, 20, 210, 70)).toImage()), endsLeft);
        }
    }

    void aPageOfSlowPicturesIsCompletedUnasked() {
        QWidget page;
        auto* row = new QHBoxLayout(&page);
        int drawn = 0;
        int drawnInFirstTurn = 0;
        const auto art = [&](QPainter& /*painter*/, const QRectF& /*area*/) {
            if (drawn++ == 0) {
                QTimer::singleShot(0, &page, [&] { drawnInFirstTurn = drawn; });
            }
            QThread::msleep(10);
        };
        for (int scenery = 0; scenery < 3; ++scenery) {
            row->addWidget(new WayCard({}, {}, scenery, art, [] {}));
        }
        QVERIFY(showAndActivate(page));
        EVENTUALLY_VERIFY(drawn >= 3);
        QCOMPARE(drawnInFirstTurn, 1);
    }

    /// Records go by a level's id, and by its board's name, size and rules.
    void theLevelsOfReleaseOneKeepTheirStars() {
        QCryptographicHash all(QCryptographicHash::Sha256);
        for (int index = 0; index < classicLevels; ++index) {
            all.addData(QByteArray::fromStdString(OpenPack::campaign()->originOf(index).id));
            all.addData(writeBoard(levelAt(index).board));
        }
        QCOMPARE(all.result().toHex().left(12), "f93178c5a49c");
        QVERIFY(!OpenPack::campaign()->levelOf({Origin::Kind::Level, "99-unknown"}));
    }

    void everyTextIsInEveryLanguage() {
        const Pack& pack = OpenPack::campaign()->pack();
        for (const QString& language : Translations::languages()) {
            for (const Level& level : pack.levels) {
                for (const std::string& text :
                     {pack.title, level.board.name, level.tip, level.message, level.chapter}) {
                    QVERIFY2(language == u"en" || text.empty() ||
                                 pack.translations.at(language.toStdString()).contains(text),
                             text.c_str());
                }
            }
        }
        speak(u"zh_CN"_s);
        QCOMPARE(OpenPack::campaign()->title(), u"闯关"_s);
    }

    void everyLevelIsWonQuicklyEnoughForHints() {
        for (int index = 0; index < levelCount(); ++index) {
            const Level& level = levelAt(index);
            Effort effort(Effort::oneSecond / 4);
            QCOMPARE(level.board.undealtCount(), 0);
            QVERIFY2(clearsBoard(level.board, solveBoard(level.board, effort).moves), level.id.c_str());
        }
    }

    void everyFaceIsAPlainPictureInBothTileSets() {
        for (const QString& id : {QStringLiteral("pictures"), QStringLiteral("mahjong")}) {
            const TileSet& set = TileSet::named(id);
            for (int index = 0; index < levelCount(); ++index) {
                for (const FaceLook& look : chooseLooks(levelAt(index).board.labels(), set)) {
                    QVERIFY(look.kind == FaceLook::Kind::Picture && look.slot < set.size());
                }
            }
        }
    }

    void shapesAreDistinct() {
        std::set<std::vector<Point>> shapes;
        for (int index = 0; index < levelCount(); ++index) {
            QVERIFY(shapes.insert(levelAt(index).board.tiles()).second);
        }
    }

    void everyRuleAppearsAndFirstComesWithATip() {
        std::set<std::string> seen;
        for (int index = 0; index < levelCount(); ++index) {
            const Level& level = levelAt(index);
            for (const std::string& feature : featuresOf(level.board)) {
                QVERIFY2(!seen.insert(feature).second || !level.tip.empty(), level.id.c_str());
            }
        }
        QVERIFY(std::ranges::includes(seen, std::set<std::string>{"ice", "locks", "hidden", "all hidden"}));
        Board wanted(1, 1, Cell::wall());
        for (const Gravity gravity : allGravities) {
            for (const int segments : {1, 2, 3, 4, Rules::anySegments}) {
                wanted.rules = {segments, Border::Closed, gravity};
                QVERIFY(std::ranges::includes(seen, featuresOf(wanted)));
            }
        }
    }

    void luckFallsFromEasyToExpert() {
        constexpr int games = 2000;
        std::vector<Luck> lucks;
        for (int index = 0; index < classicLevels; ++index) {
            const Level& level = levelAt(index);
            const Luck luck = luckOfLevel(index, games);
            const double share = luck.share();
            const double noise = 3 * std::sqrt(2 * share * (1 - share) / games);
            QVERIFY2(lucks.empty() || share <= lucks.back().share() + noise, level.id.c_str());
            QVERIFY2(index < 2 * levelsInChapter || share < lucks[index - levelsInChapter].share(),
                     level.id.c_str());
            lucks.push_back(luck);
        }
        QVERIFY(lucks[levelsInChapter].difficulty() == Difficulty::Easy);
        QVERIFY(lucks.back().difficulty() == Difficulty::Expert);
    }

    void eachLaterChapterStartsEasyAndEndsHarder() {
        constexpr int games = 300;
        for (int first = classicLevels; first < levelCount(); first += levelsInChapter) {
            QVERIFY(!levelAt(first).chapter.empty());
            QVERIFY(luckOfLevel(first, games).difficulty() == Difficulty::Easy);
            const double last = luckOfLevel(first + levelsInChapter - 1, games).share();
            QVERIFY2(last > 0.02 && last < 0.4, levelAt(first).chapter.c_str());
        }
    }

    void theGrandTourIsLargeAndItsTwinsAreSpread() {
        for (int index = 8 * levelsInChapter; index < 9 * levelsInChapter; ++index) {
            const Board& board = levelAt(index).board;
            QVERIFY(board.tileCount() >= 150 && board.tileCount() <= 300);
            const auto touching = std::ranges::count_if(board.tiles(), [&](Point cell) {
                return board.mayPair(cell, cell + Point{1, 0}) || board.mayPair(cell, cell + Point{0, 1});
            });
            QVERIFY2(touching <= board.tileCount() / 50, board.name.c_str());
        }
    }

    void theLessonsOfOtherPiecesShowWhatTheirTipsSay() {
        const auto links = [](const Board& board, Pair pair) {
            return judgePair(board, pair).kind == PairRuling::Kind::Removable;
        };
        const Board& slant = levelAt(36).board;
        QVERIFY(!links(slant, {{4, 1}, {5, 1}}) && links(slant, {{4, 1}, {7, 4}}));

        Board bankShot = levelAt(37).board;
        QVERIFY(!links(bankShot, {{1, 3}, {7, 3}}));
        bankShot.set({3, 1}, {});
        bankShot.set({5, 1}, {});
        QVERIFY(links(bankShot, {{1, 3}, {7, 3}}));

        Board stones = levelAt(43).board;
        QVERIFY(!links(stones, {{2, 2}, {6, 4}}));
        stones.set({4, 3}, {});
        QVERIFY(links(stones, {{2, 2}, {6, 4}}));
    }

    void iceAndLocksHoldBackPairsThatWouldLink() {
        for (int index = 9 * levelsInChapter; index < levelCount(); ++index) {
            const Board& board = levelAt(index).board;
            const Specials specials = Specials::on(board);
            Effort effort;
            Game game(board);
            bool holdsBack = false;
            for (const Pair move : solveBoard(board, effort).moves) {
                holdsBack = holdsBack || removablePairs(withoutMarks(game.board()), 1000).size() >
                                             removablePairs(game.board(), 1000).size();
                game.perform(move);
            }
            QVERIFY2(specials.any() && holdsBack == (specials.ice || specials.locks), board.name.c_str());
        }
    }

    void theLessonsShowWhatTheirTipsSay() {
        using enum PairRuling::Kind;
        Board backToBack = levelAt(3).board;
        QVERIFY(judgePair(backToBack, {{2, 2}, {6, 2}}).kind == TooManySegments);
        backToBack.set({3, 2}, {});
        backToBack.set({5, 2}, {});
        QVERIFY(judgePair(backToBack, {{2, 2}, {6, 2}}).kind == Removable);

        Board pinwheel = levelAt(4).board;
        for (const Point cell : pinwheel.tiles()) {
            if (!Rect{{3, 3}, {4, 4}}.contains(cell)) {
                pinwheel.set(cell, {});
            }
        }
        Effort effort;
        QVERIFY(solveBoard(pinwheel, effort).verdict == Verdict::Unwinnable);
    }

    void twoLevelsMayBeSkipped() {
        const PackProgress fresh({0, 0, 0, 0, 0});
        QVERIFY(fresh.isOpen(2) && !fresh.isOpen(3));
        QCOMPARE(fresh.nextLevel(), 0);

        const PackProgress skipping({0, 3, 0, 1, 0, 0});
        QVERIFY(skipping.isOpen(4) && !skipping.isOpen(5));
        QCOMPARE(skipping.nextLevel(), 4);
        QCOMPARE(skipping.levelsWon(), 2);
        QCOMPARE(skipping.starsEarned(), 4);

        QCOMPARE(PackProgress({3, 0, 2}).nextLevel(), 1);
        QCOMPARE(PackProgress({3, 2, 1, 1}).nextLevel(), 2);
    }

    void theMapWorksByKeyboard() {
        LevelMap map(OpenPack::campaign(), recordsWith({3, 2, 1, 3, 3, 3, 2}), nullptr);
        QSignalSpy chosen(&map, &LevelMap::levelChosen);
        QVERIFY(map.width() <= 1024 && map.height() <= 600);
        QVERIFY(showAndActivate(map, map.size()));
        QCOMPARE(focusedName(), u"Level 8, Tulip, not yet won"_s);
        QVERIFY(std::ranges::any_of(map.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->text() == u"17 of 198 stars"_s;
        }));

        press(Qt::Key_End);
        QCOMPARE(focusedName(), u"Level 66, Ice palace, locked"_s);
        QCOMPARE(QApplication::focusWidget()->visibleRegion().boundingRect(),
                 QApplication::focusWidget()->rect());
        press(Qt::Key_Return);
        press(Qt::Key_Space);
        QVERIFY(chosen.isEmpty() && map.isVisible());

        for (const Qt::Key key :
             {Qt::Key_Home, Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_Tab, Qt::Key_Tab}) {
            press(key);
        }
        QCOMPARE(focusedName(), u"Level 2, Ring, 2 of 3 stars"_s);
        press(Qt::Key_Return);
        QCOMPARE(chosen, QList<QVariantList>{{1}});
        QVERIFY(!map.isVisible());
    }

    void aClickChoosesOnlyAnOpenLevel() {
        LevelMap map(OpenPack::campaign(), Records(), nullptr);
        QSignalSpy chosen(&map, &LevelMap::levelChosen);
        QVERIFY(showAndActivate(map, map.size()));
        const QList<LevelCard*> cards = map.findChildren<LevelCard*>();
        QTest::mouseClick(cards[3], Qt::LeftButton);
        QTest::mouseClick(cards[2], Qt::LeftButton);
        QCOMPARE(chosen, QList<QVariantList>{{2}});
    }

    void theMapOpensWithTheNextLevelInView() {
        LevelMap map(OpenPack::campaign(), recordsWith(std::vector(33, 1)), nullptr);
        QVERIFY(showAndActivate(map, map.size()));
        QCOMPARE(focusedName(), u"Level 34, Whale, not yet won"_s);
        QCOMPARE(QApplication::focusWidget()->visibleRegion().boundingRect(),
                 QApplication::focusWidget()->rect());
    }
};

LINKLEAP_SUITE(CampaignTest)
#include "campaign_test.moc"
