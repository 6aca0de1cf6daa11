#include "board/tiles/tile_painter.h"
#include "support/gui_test.h"
#include "support/suite.h"

using namespace linkleap;

class TilePainterTest : public GuiTest {
    Q_OBJECT

private slots:
    void init() { startAfresh(); }

    void everyLabelLooksDifferent() {
        std::vector<std::string> labels{"A",
                                        "a",
                                        "cherry",
                                        "01",
                                        "猫",
                                        "狗",
                                        "🐼",
                                        "❤",
                                        "❤️",
                                        "А",
                                        "Α",
                                        "two words",
                                        "a very long label, number one",
                                        "a very long label, number two",
                                        "\U000F0001"};
        for (int number = 1; number <= 110; ++number) {
            labels.push_back(std::to_string(number));
        }
        for (const QString& id : {QStringLiteral("pictures"), QStringLiteral("mahjong")}) {
            TilePainter tiles;
            tiles.setTileSet(TileSet::named(id));
            tiles.setLabels(labels);
            QList<QImage> seen;
            for (Face face = 0; face < std::ssize(labels); ++face) {
                // In grey, since no two faces may differ by colour alone.
                const QImage image = tiles.image(Cell::tile(face), {32, 32})
                                         .toImage()
                                         .convertToFormat(QImage::Format_Grayscale8);
                QVERIFY2(!seen.contains(image), labels[face].c_str());
                seen.append(image);
            }
        }
    }

    void facesThatAFrameHasNoTimeForFollowInLaterOnes() {
        std::vector<std::string> labels;
        for (int number = 1; number <= 60; ++number) {
            labels.push_back(std::to_string(number));
        }
        TilePainter patient;
        TilePainter hurried;
        const auto imagesOf = [&](TilePainter& tiles, int side) {
            tiles.setLabels(labels);
            QList<QImage> images;
            for (Face face = 0; face < std::ssize(labels); ++face) {
                images += tiles.image(Cell::tile(face), {side, side}).toImage();
            }
            return images;
        };
        const auto framesToDraw = [&](int side) {
            int frames = 0;
            QList<QImage> images;
            for (bool complete = false; !complete && frames < 100; ++frames) {
                hurried.beginFrame();
                QTest::qSleep(10); // which uses up the frame's time
                images = imagesOf(hurried, side);
                complete = hurried.endFrame();
            }
            return images == imagesOf(patient, side) ? frames : -1;
        };
        QCOMPARE(framesToDraw(40), 6);
        QCOMPARE(framesToDraw(40), 1);
        QCOMPARE(framesToDraw(50), 6);
        std::swap(labels.front(), labels.back());
        patient = TilePainter();
        QCOMPARE(framesToDraw(50), 1);
    }
};

LINKLEAP_SUITE(TilePainterTest)
#include "tile_painter_test.moc"
