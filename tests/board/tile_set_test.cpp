#include "board/tiles/scenery.h"
#include "board/view/board_view.h"
#include "support/gui_test.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QToolButton>

using namespace linkleap;
using namespace Qt::StringLiterals;

class TileSetTest : public GuiTest {
    Q_OBJECT

    static QDir kdeFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
               u"/kmahjongglib/tilesets"_s;
    }

    void install(const QString& name, const QByteArray& content) {
        const QDir folder = kdeFolder();
        QVERIFY(folder.mkpath(u"."_s));
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
    }

    /// A set in KDE's form, whose elements are plain squares of the colours given.
    void installKdeSet(const QString& name, const std::map<QString, QString>& colours, int faceHeight = 90) {
        QString svg = u"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"_s;
        for (const auto& [element, colour] : colours) {
            svg += u"<rect id='%1' width='9' height='9' fill='%2'/>"_s.arg(element, colour);
        }
        install(name + u".svg"_s, svg.toUtf8() + "</svg>");
        install(name + u".desktop"_s,
                u"[KMahjonggTileset]\nName=Tiny, plain\nName[zh_CN]=小\nFileName=%1.svg\nTileWidth=60\n"
                "TileHeight=90\nTileFaceWidth=60\nTileFaceHeight=%2\n"_s.arg(name)
                    .arg(faceHeight)
                    .toUtf8());
    }

    static QImage tileOf(const QString& id, const std::string& label) {
        TilePainter tiles;
        tiles.setTileSet(TileSet::named(id));
        tiles.setFlowersMatch(id != u"pictures"); // so that a label is its picture's place in the set
        tiles.setLabels({label});
        return tiles.image(Cell::tile(0), {qRound(100 * TileSet::named(id).aspect()), 100}).toImage();
    }

    static std::string labelOf(std::string_view picture) {
        int index = 0;
        while (TileSet::named(u"mahjong"_s).key(index) != picture) {
            ++index;
        }
        return std::to_string(index + 1);
    }

private slots:
    void init() {
        startAfresh();
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS) // which take no notice of XDG_DATA_HOME
        QStandardPaths::setTestModeEnabled(true);
        QVERIFY(kdeFolder().removeRecursively());
#endif
    }

    void mahjongTilesAreTallUnlessTheyShowWords() {
        BoardView view;
        view.setBoard(plain::boardOf("1 2 / 2 1"));
        QCOMPARE(view.camera().aspect(), 1.0);
        settings::tileSet.set(u"mahjong"_s);
        QVERIFY(view.camera().aspect() < 0.8);
        view.setBoard(plain::boardOf("word 2 / 2 word"));
        QCOMPARE(view.camera().aspect(), 1.0);
    }

    void flowersAndSeasonsComeAfterTheSuitsUnlessTheyMatch() {
        std::vector<std::string> labels;
        while (labels.size() < 42) {
            labels.push_back(std::to_string(labels.size() + 1));
        }
        TilePainter tiles;
        tiles.setTileSet(TileSet::named(u"mahjong"_s));
        tiles.setLabels(labels);
        static const QRegularExpression bonus(u"flower|spring|summer|autumn|winter"_s);
        QStringList names;
        for (Look look = 0; look < 42; ++look) {
            names += tiles.describe(Cell::tile(look));
            QCOMPARE(names.last().contains(bonus), look >= 34);
        }
        QCOMPARE(names.removeDuplicates(), 0);
        tiles.setFlowersMatch(true);
        QCOMPARE(tiles.describe(Cell::tile(4)), u"plum flower"_s);
    }

    void suitsAndWindsHaveACornerMarkAndDragonsNone() {
        const QRect corner(5, 5, 14, 12);
        const QImage bare =
            drawBlankTile({78, 100}, TileState::Plain, TileSet::named(u"mahjong"_s)).toImage();
        QList<QImage> seen{bare.copy(corner)};
        QCOMPARE(tileOf(u"mahjong"_s, labelOf("red dragon")).copy(corner), seen.first());
        for (const char* picture : {"dots 1", "dots 2", "dots 9", "east wind", "north wind", "plum flower"}) {
            const QImage mark = tileOf(u"mahjong"_s, labelOf(picture)).copy(corner);
            QVERIFY2(!seen.contains(mark), picture);
            seen += mark;
        }
    }

    void aFacePastTheSetKeepsItsRankAndGainsNoNumeral() {
        const int dots = std::stoi(labelOf("dots 5"));
        const QImage first = tileOf(u"mahjong"_s, std::to_string(dots));
        const QImage again = tileOf(u"mahjong"_s, std::to_string(dots + 42));
        QVERIFY(again != first);
        QCOMPARE(again.copy(0, 0, 36, 100), first.copy(0, 0, 36, 100));

        // The dragon has no rank, so nothing on it may depend on the font.
        const QImage dragon = tileOf(u"mahjong"_s, "43");
        const QFont usual = QApplication::font();
        QFont slanted = usual;
        slanted.setItalic(true);
        QApplication::setFont(slanted);
        const QImage slantedDragon = tileOf(u"mahjong"_s, "43");
        QApplication::setFont(usual);
        QCOMPARE(slantedDragon, dragon);
    }

    void aKdeSetIsListedAndTakesOverOnceItHasLoaded() {
        installKdeSet(u"tiny"_s, {{u"TILE_2"_s, u"#101010"_s},
                                  {u"DRAGON_3"_s, u"#ff0000"_s},
                                  {u"ROD_5"_s, u"#00ff00"_s},
                                  {u"CHARACTER_8"_s, u"#0000ff"_s},
                                  {u"WIND_3"_s, u"#ffff00"_s},
                                  {u"FLOWER_1"_s, u"#ff00ff"_s},
                                  {u"FLOWER_2"_s, u"#ff00ff"_s}});
        QCOMPARE(TileSet::available().back().id, u"kde:tiny"_s);
        QCOMPARE(TileSet::available().back().title, u"Tiny, plain"_s);
        speak(u"zh_CN"_s);
        QCOMPARE(TileSet::available().back().title, u"小"_s);

        settings::tileSet.set(u"kde:tiny"_s);
        BoardView view;
        view.resize(300, 300);
        view.setBoard(plain::boardOf("1 1"));
        const auto shown = [&] { return view.grab().toImage().pixelColor(pixelOf(view, {1, 1})); };
        QVERIFY(TileSet::chosen().isLoading());
        QVERIFY(shown() != QColor(Qt::red));
        EVENTUALLY_COMPARE(shown(), QColor(Qt::red));
        QCOMPARE(view.camera().aspect(), 60.0 / 90);

        const auto kde = [](const char* picture) { return tileOf(u"kde:tiny"_s, labelOf(picture)); };
        QCOMPARE(kde("dots 5").pixelColor(33, 50), QColor(Qt::green));
        QCOMPARE(kde("characters 8").pixelColor(33, 50), QColor(Qt::blue));
        QCOMPARE(kde("east wind").pixelColor(33, 50), QColor(Qt::yellow));
        QVERIFY(kde("plum flower") != kde("orchid flower")); // which the set draws alike
        QVERIFY(kde("bamboo 2") != kde("bamboo 3"));         // which it lacks
    }

    void aKdeSetThatIsBrokenOrGoneGivesOurMahjong() {
        installKdeSet(u"flat"_s, {}, 0);
        install(u"noise.desktop"_s, "\x01\x02 not a tile set");
        QCOMPARE(TileSet::available().size(), 2U);
        QCOMPARE(&TileSet::named(u"kde:gone"_s), &TileSet::named(u"mahjong"_s));
        QCOMPARE(&TileSet::named(u"nonsense"_s), &TileSet::pictures());

        installKdeSet(u"empty"_s, {});
        const QImage standIn = tileOf(u"kde:empty"_s, "1");
        EVENTUALLY_VERIFY(!TileSet::named(u"kde:empty"_s).isLoading());
        QCOMPARE(tileOf(u"kde:empty"_s, "1"), standIn);
    }

    void sceneriesDifferAndAreDarkOnlyByNight() {
        QList<QImage> seen;
        for (int number = 0; number < sceneryCount; ++number) {
            for (const bool dark : {false, true}) {
                const QImage image = sceneryPicture(number, dark, {64, 48}).toImage();
                const QRgb mean =
                    image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
                QVERIFY(dark ? qGray(mean) < 80 : qGray(mean) > 140);
                QVERIFY(!seen.contains(image));
                seen += image;
            }
        }
    }

    void theBackgroundFollowsTheGameUnlessOneIsChosen() {
        BoardView view;
        view.resize(300, 200);
        view.setBoard(plain::boardOf("1 1"));
        const QImage plain = view.grab().toImage();
        const auto with = [&](int scenery) {
            view.setScenery(scenery);
            return view.grab().toImage();
        };
        const QImage third = with(2);
        QVERIFY(third != plain);
        EVENTUALLY_VERIFY(with(3) != third);
        EVENTUALLY_VERIFY(with(2 + sceneryCount) == third);
        EVENTUALLY_VERIFY(with(5) != third);
        settings::background.set(firstSceneryBackground + 2);
        EVENTUALLY_VERIFY(with(5) == third);
        settings::background.set(plainBackground);
        QCOMPARE(with(5), plain);
    }

    void aZoomedBoardOffersTheWayBack() {
        BoardView view;
        view.setBoard(plain::boardOf("1 2 3 4 / 4 3 2 1"));
        QVERIFY(showAndActivate(view, {400, 300}));
        const QRectF fitted = view.camera().rectOf(view.board().bounds());
        auto* back = view.findChild<QToolButton*>();
        QVERIFY(!back->isVisible());
        view.zoomBy(2);
        QVERIFY(back->isVisible() && view.rect().contains(back->geometry()));
        QTest::mouseClick(back, Qt::LeftButton);
        QCOMPARE(view.camera().rectOf(view.board().bounds()), fitted);
        QVERIFY(!back->isVisible());
    }
};

LINKLEAP_SUITE(TileSetTest)
#include "tile_set_test.moc"
