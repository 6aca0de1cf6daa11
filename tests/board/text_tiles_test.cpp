#include "board/tiles/fitted_text.h"
#include "board/view/link_painter.h"
#include "board/view/play_board.h"
#include "linkup/session/game_setup.h"
#include "support/gui_test.h"
#include "support/ink.h"
#include "support/plain_linkup.h"
#include "support/suite.h"

#include <QBuffer>
#include <QPainter>

using namespace linkleap;
using namespace Qt::StringLiterals;

class TextTilesTest : public GuiTest {
    Q_OBJECT

    static Board vocabulary() {
        Board board = plain::boardOf("strawberry cat 猫 / 草莓 7 seven");
        board.show = Show::Text;
        board.setMatches({{"strawberry", "草莓"}, {"cat", "猫"}, {"7", "seven"}});
        return board;
    }

    static Picture plainPicture(QSize size, const char* format) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer file;
        image.save(&file, format);
        return Picture(file.data().toStdString());
    }

    static QImage imageOf(const std::string& label, const OwnPictures& pictures = {}) {
        TilePainter tiles;
        tiles.setLabels({label}, Show::Text, pictures);
        return tiles.image(Cell::tile(0), {200, 100}).toImage();
    }

private slots:
    void init() { startAfresh(); }

    void onlyLongTextWidensTheTiles() {
        Board board = vocabulary();
        QCOMPARE(tileAspectOf(board), 1.5);
        QCOMPARE(tileAspectOf(board.emptied(3, 6)), 1.75);
        board.show = Show::Pictures;
        QCOMPARE(tileAspectOf(board), 1.0);
        board.show = Show::Text;
        board.pictures.emplace("strawberry", plainPicture({8, 8}, "png"));
        QCOMPARE(tileAspectOf(board), 1.0);
    }

    void aLongLabelShowsToItsEndAndStaysOnTheTile() {
        const QImage blank = drawBlankTile({200, 100}, TileState::Plain).toImage();
        for (const std::string& start :
             {std::string("a label that runs on and on for line after line, to "), std::string(70, 'm')}) {
            const QImage image = imageOf(start + "1");
            QVERIFY(image != imageOf(start + "2"));
            for (const QRect edge :
                 {QRect(0, 0, 7, 100), {193, 0, 7, 100}, {0, 0, 200, 6}, {0, 85, 200, 15}}) {
                QCOMPARE(image.copy(edge), blank.copy(edge));
            }
        }
    }

    void aShortSumStaysOnOneLine() {
        for (const auto& [text, isOneLine] :
             {std::pair(u"10 + 10"_s, true), {u"12 x 12 ="_s, true}, {u"10 big cats"_s, false}}) {
            QImage image(100, 100, QImage::Format_RGB32);
            image.fill(Qt::white);
            const QImage blank = image.copy();
            QPainter painter(&image);
            paintWholeText(painter, text, image.rect(), 60);
            const QRect top(0, 0, 100, 32);
            QCOMPARE(image.copy(top) == blank.copy(top), isOneLine);
            QCOMPARE(roughWidthOf(text, 2) == roughWidthOf(text, 1), isOneLine);
        }
    }

    void hebrewEndsOnTheLeft() {
        for (const auto& [text, endsLeft] : {std::pair(hebrewExclamation, true), {u"nnnn!"_s, false}}) {
            QImage image(300, 100, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintWholeText(painter, text, image.rect(), 60);
            QCOMPARE(tallestMarkIsOnTheLeft(image), endsLeft);
        }
    }

    void nothingGivesThePairingAway() {
        const Board board = vocabulary();
        TilePainter tiles;
        tiles.setLooks(board);
        for (const Point cell : board.bounds()) {
            const std::string& label = board.label(board.at(cell).look());
            QCOMPARE(tiles.image(board.at(cell), {200, 100}).toImage(), imageOf(label));
            QCOMPARE(tiles.colourOf(board.at(cell)), tiles.colourOf(board.at({1, 1})));
            QCOMPARE(tiles.describe(board.at(cell)), QString::fromStdString(label));
        }
    }

    void wideTilesAreClickedToTheirEdgesAndLightOnlyTheirLikes() {
        LiveSession session;
        PlayBoard view(session);
        session.start(freshGame({.board = vocabulary()}, Pace::Relaxed));
        QVERIFY(showAndActivate(view, {700, 560}));
        const auto rectOf = [&](Point cell) { return view.camera().rectOf(cell).toRect(); };
        QCOMPARE(view.camera().aspect(), 1.5);
        QVERIFY(view.rect().contains(view.camera().laneEdge()->toRect()));

        const QImage before = view.grab().toImage();
        clickCell(view, {2, 1}, Qt::RightButton);
        const QImage after = view.grab().toImage();
        QVERIFY(after.copy(rectOf({2, 1})) != before.copy(rectOf({2, 1})));
        QCOMPARE(after.copy(rectOf({3, 1})), before.copy(rectOf({3, 1})));

        QTest::mouseClick(&view, Qt::LeftButton, {}, rectOf({2, 1}).topLeft() + QPoint(3, 3));
        QTest::mouseClick(&view, Qt::LeftButton, {}, rectOf({3, 1}).bottomRight() - QPoint(3, 3));
        QCOMPARE(view.game().tilesLeft(), 4);
    }

    void aHintsLineStaysOffTheWords() {
        Camera camera;
        camera.centre(vocabulary().bounds(), {}, 100);
        const QPolygonF line =
            lineBetweenTiles(Route::through(std::vector<Point>{{2, 1}, {3, 1}}), vocabulary(), camera);
        for (const QPointF end : {line.first(), line.last()}) {
            QCOMPARE(std::abs(end.x() - camera.rectOf(Point{3, 1}).left()), 1.0);
        }
    }

    void aViewNoticesShowPicturesAndMatches() {
        BoardView view;
        Board board = vocabulary();
        view.setBoard(board);
        board.show = Show::Pictures;
        view.setBoard(board);
        QCOMPARE(view.describeCell({2, 2}), u"fox, column 2, row 2"_s);
        QCOMPARE(view.camera().aspect(), 1.0);
        board.pictures.emplace("7", plainPicture({8, 8}, "png"));
        view.setBoard(board);
        QCOMPARE(view.describeCell({2, 2}), u"7, column 2, row 2"_s);
        board.setMatches({});
        view.setBoard(board);
        QVERIFY(view.board() == board);
    }

    void anOwnPictureShowsUnlessItIsBrokenOrTooLarge() {
        for (const char* format : {"png", "jpeg"}) {
            const QColor middle =
                imageOf("me", {{"me", plainPicture({512, 300}, format)}}).pixelColor(100, 45);
            QVERIFY(middle.red() > 240 && middle.green() < 15);
        }
        for (const Picture& bad : {plainPicture({513, 8}, "png"), plainPicture({8, 513}, "jpeg"),
                                   plainPicture({8, 8}, "bmp"), Picture("not a picture"), Picture("")}) {
            QCOMPARE(imageOf("me", {{"me", bad}}), imageOf("me"));
        }
    }

    void aNewLabelChangesNoOtherLook() {
        std::vector<std::string> labels{"A",      "B",     "a",    "z",  "0", "01",
                                        "cherry", "acorn", "word", "猫", "*", "123456"};
        for (int number = 1; number <= 60; ++number) {
            labels.push_back(std::to_string(number));
        }
        for (int round = 0; round < 6; ++round) {
            const QString id = round % 2 == 0 ? QStringLiteral("pictures") : QStringLiteral("mahjong");
            const TileSet& set = TileSet::named(id);
            std::shuffle(labels.begin(), labels.end(), freshSeeds());
            const std::vector<FaceLook> all = chooseLooks(labels, set);
            for (auto end = labels.begin(); end != labels.end(); ++end) {
                const std::vector<FaceLook> first = chooseLooks({labels.begin(), end}, set);
                QVERIFY(std::equal(first.begin(), first.end(), all.begin()));
            }
        }
    }

    void numbersLettersAndNamesHaveTheirOwnPictures() {
        std::vector<int> chosen;
        for (const FaceLook& look : chooseLooks({"0", "49", "fox", "3", "B", "1"}, TileSet::pictures())) {
            chosen.push_back(look.slot);
        }
        QCOMPARE(chosen, (std::vector{47, 48, 6, 2, 1, 0}));
    }
};

LINKLEAP_SUITE(TextTilesTest)
#include "text_tiles_test.moc"
