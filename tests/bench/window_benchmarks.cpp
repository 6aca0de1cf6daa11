#include "bench/benchmark.h"
#include "board/print/worksheet_pages.h"
#include "designer/design_mode.h"
#include "formats/own/records_file.h"
#include "formats/text/files.h"
#include "knight/knight_mode.h"
#include "linkup/deal/dealer.h"
#include "linkup/session/game_setup.h"
#include "linkup/ways/duel.h"
#include "linkup/ways/race.h"
#include "shell/settings.h"
#include "store/level_id.h"
#include "store/record_book.h"
#include "support/play_driver.h"

#include <QAbstractEventDispatcher>
#include <QBuffer>
#include <QThread>

#include <cmath>
#include <thread>

using namespace Qt::StringLiterals;

namespace linkleap::bench {
namespace {

/// The real window at 1920x1080, with empty settings of its own.
class Stage : GuiTest {
public:
    Stage() {
        useScratchHome();
        player = std::make_unique<PlayDriver>();
        require(showAndActivate(player->window, {1920, 1080}) && player->settle(), "the window did not open");
    }
    ~Stage() override { player.reset(); }

    std::unique_ptr<PlayDriver> player;
};

/// One input event, and all the work and painting that it causes on the GUI thread.
template <class Input>
double frameOf(Input input) {
    return timeOf([&] {
        input();
        QCoreApplication::processEvents();
    });
}

void reportFrames(const QString& what, const std::vector<double>& frames) {
    report(what, u"median %1 ms, 99th percentile %2 ms"_s.arg(rounded(percentile(frames, 50)),
                                                              rounded(percentile(frames, 99))));
}

/// Drags round a circle.
std::vector<double> dragFrames(QWidget& view, Qt::MouseButton button, int count, double radius) {
    const auto placeAt = [&](int frame) {
        return view.rect().center() +
               (QPointF(std::cos(frame * 0.05), std::sin(frame * 0.05)) * radius).toPoint();
    };
    std::vector<double> frames{frameOf([&] { QTest::mousePress(&view, button, {}, placeAt(0)); })};
    for (int frame = 1; frame < count; ++frame) {
        frames.push_back(frameOf([&] { QTest::mouseMove(&view, placeAt(frame)); }));
        QThread::msleep(4);
    }
    frames.push_back(frameOf([&] { QTest::mouseRelease(&view, button, {}, placeAt(count - 1)); }));
    return frames;
}

void reportPlayFrames(const QString& what, PlayDriver& player) {
    constexpr std::size_t pairs = 25;
    QTest::qWait(100);
    std::vector<double> frames;
    for (const std::vector<Pair> moves = player.winningMoves();
         const Pair pair : std::span(moves).first(pairs)) {
        frames.push_back(frameOf([&] { player.take(pair); }));
        while (player.board().isAnimating()) {
            QThread::msleep(16);
            frames.push_back(frameOf([&] { player.board().update(); }));
        }
    }
    require(player.game().step() == pairs, "a click was lost");
    reportFrames(what, frames);
}

/// Noise, at the size that an imported photo is kept.
Picture photo(Random& random) {
    QImage image(256, 256, QImage::Format_RGB32);
    for (const Point pixel : Rect{{0, 0}, {255, 255}}) {
        image.setPixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y),
                       static_cast<QRgb>(random.next()));
    }
    QBuffer file;
    image.save(&file, "jpeg");
    return Picture(file.data().toStdString());
}

/// Each is played over a background.
void playFrames() {
    const Stage stage;
    PlayDriver& player = *stage.player;
    Board shape(30, 16, Cell::undealt());
    shape.rules.gravity = Gravity::Down;
    require(player.play(shape), "no deal");
    Board photos = player.game().start();
    reportPlayFrames(u"Play at 30x16, with gravity"_s, player);

    Random random(1);
    for (const std::string& label : photos.labels()) {
        photos.pictures.emplace(label, photo(random));
    }
    require(player.play(photos), "no photos");
    reportPlayFrames(u"The same, with photos"_s, player);

    player.mode().session().restart();
    Effort effort;
    player.session().start(raceAgainst(Rival::Quick, player.session().saved(), 1, effort).value());
    require(player.settle() && player.answer(u"Start"_s), "no race");
    reportPlayFrames(u"The same, in a race"_s, player);

    const Contest contest{"1", {{"Ann"}, {"Ben"}}};
    player.session().start(DuelWay(contest, {}).game(contest, {photos}, {.board = photos}));
    require(player.settle() && player.answer(u"Start"_s), "no second player");
    reportPlayFrames(u"The same, side by side"_s, player);

    const DealRequest sprinkled{.shape = Board(30, 16, Cell::undealt()), .sprinkles = {true, true, true}};
    require(player.play(dealBoard(sprinkled, effort).board), "no special tiles");
    reportPlayFrames(u"Play at 30x16, with ice, locks and face-down tiles"_s, player);

    shape.rules.link = LinkPiece::leaper({1, 2});
    require(player.play(shape), "no deal for knights");
    reportPlayFrames(u"Play at 30x16, linked by knights"_s, player);
}

std::vector<std::pair<QString, Scene>> longRoutes() {
    Scene bounded = Scene::opening().withBoard(Point{2000, 2000});
    bounded.target = {2000, 1999};
    Scene middling = Scene::opening();
    middling.target = {120, 50};
    Scene far = Scene::opening();
    far.target = {farthestSquare, 7};
    return {{u"of 60 moves"_s, middling}, {u"across a 2000x2000 board"_s, bounded}, {u"to 10^15"_s, far}};
}

void knightFrames() {
    const Stage stage;
    stage.player->window.showPage(MainWindow::Page::Knight);
    KnightCanvas& canvas = stage.player->window.knightMode().canvas();
    require(stage.player->settle(), "no heat map");
    for (const double cellSize : {60.0, 24.0, 12.0, 4.0, 1.0, 0.01, 1e-9}) {
        canvas.zoomBy(cellSize / canvas.camera().cellSize());
        QCoreApplication::processEvents();
        reportFrames(u"Panning the heat map, %1 pixels a square"_s.arg(cellSize),
                     dragFrames(canvas, Qt::MiddleButton, 250, 380));
    }
    for (const auto& [what, scene] : longRoutes()) {
        stage.player->window.knightMode().openScene(scene, {});
        require(stage.player->settle(), "no route");
        QTest::qWait(100);
        reportFrames(u"Panning a route "_s + what, dragFrames(canvas, Qt::MiddleButton, 250, 120));
    }
}

void tourFrames() {
    const Stage stage;
    settings::animation.set(AnimationSpeed::None);
    stage.player->window.showPage(MainWindow::Page::Knight);
    KnightMode& mode = stage.player->window.knightMode();
    Scene scene = Scene::opening().withBoard(Point{1000, 1000});
    scene.tourIsClosed = true;
    mode.openScene(scene, {});
    KnightCanvas& canvas = mode.canvas();
    canvas.activity().setPlaying(true);
    require(stage.player->settle() && canvas.activity().strip().caption().headline == u"A closed tour",
            "no tour");
    for (const double cellSize : {0.0, 2.0, 6.0, 12.0, 18.0, 30.0, 60.0}) {
        mode.fitView();
        canvas.zoomBy(cellSize > 0 ? cellSize / canvas.camera().cellSize() + 1e-9 : 1);
        QCoreApplication::processEvents();
        reportFrames(
            u"Panning a tour of 1000x1000, %1 pixels a square"_s.arg(rounded(canvas.camera().cellSize())),
            dragFrames(canvas, Qt::MiddleButton, 120, 120));
    }
}

void reportPackFrames(PlayDriver& player) {
    Random random(1);
    std::vector<Picture> photos;
    std::generate_n(std::back_inserter(photos), 60, [&] { return photo(random); });
    Pack pack;
    while (std::ssize(pack.levels) < Pack::mostLevels) {
        Board board = plain::randomBoard(random, 6, 4, 12);
        for (const std::string& label : board.labels()) {
            board.pictures.emplace(label, random.pick(photos));
        }
        pack.levels.push_back({board});
    }
    player.window.designMode().document().replace(Design::of(pack, levelIdOf));
    require(player.settle(), "the levels were not checked");
    std::vector<double> frames;
    for (int move = 0; move < 100; ++move) {
        frames.push_back(
            frameOf([&] { player.key(Qt::Key_PageDown, Qt::ControlModifier | Qt::ShiftModifier); }));
        QThread::msleep(16);
    }
    require(player.window.designMode().document().design().current == 100, "a move was lost");
    reportFrames(u"Moving a level in a pack of 200, with 12 photos each"_s, frames);
}

void designFrames() {
    const Stage stage;
    stage.player->window.showPage(MainWindow::Page::Design);
    DesignMode& design = stage.player->window.designMode();
    reportPackFrames(*stage.player);
    Random random(1);
    design.document().replace(plain::randomBoard(random, 256, 256, 1600));
    for (const double cellSize : {0.0, 9.0, 24.0}) {
        design.fitView();
        GridView& canvas = *design.gridView();
        canvas.zoomBy(cellSize > 0 ? cellSize / canvas.camera().cellSize() : 1);
        QTest::qWait(100);
        std::vector<double> frames;
        for (int stroke = 0; stroke < 10; ++stroke) {
            const int edits = design.document().history().count();
            std::ranges::copy(dragFrames(canvas, Qt::LeftButton, 40, 60 + 30 * stroke + cellSize),
                              std::back_inserter(frames));
            require(design.document().history().count() == edits + 1, "the stroke drew nothing");
        }
        reportFrames(
            u"Strokes on a 256x256 design, %1 pixels a cell"_s.arg(rounded(canvas.camera().cellSize())),
            frames);
    }
}

/// The longest gap between the ticks of a 1 ms timer, from `start` until the solver has answered.
void reportPause(const QString& what, PlayDriver& player, const std::function<void()>& start) {
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QEventLoop loop;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    int idleTicks = 0;
    QObject::connect(&ticks, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceTick.restart());
        idleTicks = player.window.solver().isIdle() ? idleTicks + 1 : 0;
        if (idleTicks == 400) {
            loop.quit();
        }
    });
    ticks.start(1);
    sinceTick.start();
    start();
    loop.exec();
    report(what, u"%1 ms"_s.arg(longest));
}

/// Two twins in far corners of the largest board, with a thick wall between them or none.
Board farTwins(const LinkPiece& link, bool areWalledApart) {
    Board board(256, 256);
    board.rules = {.segments = Rules::anySegments, .border = Border::Closed, .link = link};
    for (const Point cell : Rect{{126, 1}, {130, 256}}) {
        board.set(cell, areWalledApart ? Cell::wall() : Cell());
    }
    for (const Point cell : {Point{3, 3}, Point{254, 253}}) {
        board.set(cell, Cell::tile(board.lookFor("A")));
    }
    return board;
}

void reportFarClicks(const QString& what, PlayDriver& player, const Board& board, std::size_t movesExpected) {
    player.session().start(freshGame({.board = board}, Pace::Relaxed));
    QTest::qWait(300);
    reportPause(what, player, [&] { player.take({board.tiles().front(), board.tiles().back()}); });
    require(player.game().step() == movesExpected, "the pair was misjudged");
}

/// Years of play: 1,000 kinds of game, with ten wins each.
QByteArray largeRecords() {
    Records records;
    for (int win = 0; win < 10'000; ++win) {
        records.restore(Record{.category = {{}, Pace::Classic, 2 + win % 40, 2 + win / 40 % 25},
                               .time = Milliseconds(1000 + win),
                               .date = "2026-12-21",
                               .deal = static_cast<Fingerprint>(win + 1)});
    }
    return writeRecords(records);
}

void reportOtherWindowsRecords(PlayDriver& player) {
    const QByteArray records = largeRecords();
    std::jthread otherWindow;
    reportPause(u"Another window writes %1 MB of records"_s.arg(records.size() >> 20), player, [&] {
        otherWindow = std::jthread([&] { require(!writeFile(RecordBook::path(), records), "no records"); });
    });
    QTest::qWait(1000);
    reportPause(u"The next deal after that"_s, player,
                [&] { player.mode().playBoard(Board(10, 6, Cell::undealt())); });
}

void pauses() {
    const Stage stage;
    PlayDriver& player = *stage.player;
    Random random(1);
    Board hard = plain::randomBoard(random, 20, 10, 4);
    hard.rules.gravity = Gravity::InX;
    Board shape(30, 16, Cell::undealt());
    shape.rules.gravity = Gravity::Left;
    const Board huge(256, 256, Cell::undealt());
    reportPause(u"Dealing 30x16 with gravity"_s, player, [&] { player.mode().playBoard(shape); });
    reportPause(u"Dealing 256x256"_s, player, [&] { player.mode().playBoard(huge); });
    reportPause(u"A hint on a hard board"_s, player, [&] {
        player.mode().playBoard(hard);
        player.key(Qt::Key_H);
    });
    reportFarClicks(u"Refusing a knight's link on 256x256"_s, player,
                    farTwins(LinkPiece::leaper({1, 2}), true), 0);
    reportFarClicks(u"Winning by a link across 256x256"_s, player, farTwins({}, false), 1);
    reportPause(u"Turning to the home page"_s, player, [&] { player.key(Qt::Key_H, Qt::ControlModifier); });
    reportOtherWindowsRecords(player);
    player.window.showPage(MainWindow::Page::Design);
    QTest::qWait(100);
    reportPause(u"Analysing a 256x256 design"_s, player,
                [&] { player.window.designMode().document().replace(huge); });
    player.window.showPage(MainWindow::Page::Knight);
    QTest::qWait(100);
    for (const auto& route : longRoutes()) {
        reportPause(u"Heat map and route "_s + route.first, player,
                    [&] { player.window.knightMode().openScene(route.second, {}); });
    }
}

void worksheets() {
    std::vector sheets(200, Worksheet{Board(18, 8, Cell::undealt())});
    for (std::uint64_t seed = 0; Worksheet & sheet : sheets) {
        sheet.solve(seed++, {});
    }
    QByteArray pdf;
    const double time = timeOf([&] { pdf = WorksheetPages(sheets, true, u"pictures"_s).pdf({}); });
    report(u"A PDF of 200 boards of 18x8, with their keys"_s,
           u"%1 ms, %2 MB"_s.arg(rounded(time), rounded(static_cast<double>(pdf.size()) / 1e6)));
}

void idleWakeUps() {
    const Stage stage;
    PlayDriver& player = *stage.player;
    const auto count = [&](const QString& what) {
        QEventLoop loop;
        QTimer::singleShot(1500, &loop, &QEventLoop::quit);
        loop.exec();
        // A wake-up is a wait that lasted: the loop also turns several times for one event.
        int wakeUps = 0;
        QElapsedTimer sinceTurn;
        sinceTurn.start();
        QObject::connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, &loop,
                         [&] { wakeUps += sinceTurn.restart() >= 10 ? 1 : 0; });
        QTimer::singleShot(4000, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        report(what, u"%1 in 4 s"_s.arg(wakeUps - 1)); // less the one that ends the wait
    };
    player.key(Qt::Key_H, Qt::ControlModifier);
    count(u"Wake-ups on the home page"_s);
    player.key(Qt::Key_Escape);
    player.take(player.winningMoves().front());
    count(u"Wake-ups in Play, with the clock running"_s);
    player.window.showPage(MainWindow::Page::Design);
    count(u"Wake-ups in Design"_s);
    player.window.showPage(MainWindow::Page::Knight);
    count(u"Wake-ups in Knight"_s);
}

} // namespace

std::vector<Benchmark> windowBenchmarks() {
    return {{"play-frames", playFrames}, {"knight-frames", knightFrames},
            {"tour-frames", tourFrames}, {"design-frames", designFrames},
            {"pauses", pauses},          {"idle", idleWakeUps},
            {"worksheets", worksheets}};
}

} // namespace linkleap::bench
