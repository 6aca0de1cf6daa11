#include "designer/design_mode.h"
#include "formats/own/game_file.h"
#include "formats/own/scene_file.h"
#include "knight/judge/program_dialog.h"
#include "knight/knight_mode.h"
#include "linkup/deal/dealer.h"
#include "linkup/solve/position/removable_pairs.h"
#include "support/play_driver.h"
#include "support/suite.h"

#include <QAbstractEventDispatcher>
#include <QClipboard>
#include <QFileDialog>
#include <QMenuBar>
#include <QPointer>
#include <QWindow>

#include <set>

using namespace linkleap;
using namespace Qt::StringLiterals;

namespace {

/// QTest's own key click goes on to release the key on a dialog that the press has deleted.
void pressKey(QWindow* window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
    const bool isCharacter = key < Qt::Key_Escape && !modifiers.testFlag(Qt::ControlModifier);
    const QString text = isCharacter ? QString(QChar(static_cast<char16_t>(key))).toLower() : QString();
    const QPointer<QWindow> target = window;
    QTest::simulateEvent(window, true, key, modifiers, text, false);
    if (target) {
        QTest::simulateEvent(window, false, key, modifiers, text, false);
    }
}

/// Keeps the machine's speed out of a run. No timer fires and no answer of the solver arrives by itself.
class Standstill : public QObject {
public:
    explicit Standstill(const MainWindow& window)
        : window_(window), solver_(*window.solver().findChild<Workers*>()),
          packs_(*window.findChild<PackShelf*>()->findChild<Workers*>()) {
        QCoreApplication::instance()->installEventFilter(this);
    }

    void deliverAnswers() {
        solver_.finish();
        packs_.finish();
    }

    /// Fires one of the window's timers, if any is running.
    void fireATimer(Random& random) {
        QList<QTimer*> timers = window_.findChildren<QTimer*>();
        timers.removeIf([](const QTimer* timer) { return !timer->isActive(); });
        if (!timers.isEmpty()) {
            QTimer* timer = random.pick(timers);
            QTimerEvent due(timer->timerId());
            timer->event(&due);
        }
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Timer) {
            return event->type() == QEvent::MetaCall && (watched == &solver_ || watched == &packs_);
        }
        // One with no interval only waits its turn.
        const int id = static_cast<QTimerEvent*>(event)->timerId();
        return std::ranges::any_of(
            QAbstractEventDispatcher::instance()->registeredTimers(watched),
            [id](const auto& timer) { return timer.timerId == id && timer.interval > 0; });
    }

private:
    const MainWindow& window_;
    Workers& solver_;
    Workers& packs_;
};

/// Uses the window at random. It is driven by the event loop, so it goes on inside a dialog's own loop too.
class Monkey : public QObject {
public:
    Monkey(PlayDriver& player, std::uint64_t seed, std::function<void(Milliseconds)> passTime)
        : player_(player), standstill_(player.window), passTime_(std::move(passTime)), random_(seed) {}

    /// Returns the first invariant that broke, if one did.
    QString run(int turns) {
        turnsLeft_ = turns;
        queueTurn();
        loop_.exec();
        return fault_;
    }

    /// What the window held at each turn.
    const QByteArrayList& trail() const { return trail_; }

private:
    /// After some rounds of the event loop, so that what the last turn set off has run its course.
    void queueTurn(int rounds = 6) {
        QMetaObject::invokeMethod(
            this, [this, rounds] { rounds > 0 ? queueTurn(rounds - 1) : takeTurn(); }, Qt::QueuedConnection);
    }

    void takeTurn() {
        QWidget* dialog = QApplication::activeModalWidget();
        QWidget* popup = QApplication::activePopupWidget();
        fault_ = fault_.isEmpty() ? brokenInvariant() : fault_;
        trail_ += state();
        const bool finishing = --turnsLeft_ < 0 || !fault_.isEmpty();
        if (finishing && dialog == nullptr && popup == nullptr) {
            loop_.quit();
            return;
        }
        queueTurn();
        passTime_(Milliseconds(random_.below(400)));
        if (const int roll = random_.below(10); roll < 2) {
            standstill_.deliverAnswers();
        } else if (roll < 4) {
            standstill_.fireATimer(random_);
        } else if (popup != nullptr) {
            QTest::keyClick(popup, finishing ? Qt::Key_Escape
                                             : random_.pick(std::array{Qt::Key_Down, Qt::Key_Down,
                                                                       Qt::Key_Return, Qt::Key_Escape}));
        } else if (dialog == nullptr) {
            useWindow();
        } else if (finishing || random_.below(6) == 0 || qobject_cast<QFileDialog*>(dialog) != nullptr ||
                   qobject_cast<ProgramDialog*>(dialog) != nullptr) {
            dialog->close(); // it is never let loose on the file system, nor may it type a command
        } else {
            poke(*dialog);
        }
    }

    QByteArray state() {
        MainWindow& window = player_.window;
        const QWidget* focus = QApplication::focusWidget();
        QByteArray state = focus == nullptr ? "" : focus->metaObject()->className();
        if (window.page() == MainWindow::Page::Knight) {
            return state + writeScene(window.knightMode().scene());
        }
        if (window.page() == MainWindow::Page::Design) {
            return state + writeBoard(window.designMode().document().board());
        }
        return state + writeGame(player_.session().saved());
    }

    void useWindow() {
        MainWindow& window = player_.window;
        window.activateWindow();
        const int roll = random_.below(100);
        if (roll < 3) {
            player_.key(static_cast<Qt::Key>(Qt::Key_1 + random_.below(3)), Qt::ControlModifier);
        } else if (roll < 5) {
            window.resize(500 + random_.below(700), 350 + random_.below(400));
        } else if (roll < 12) {
            player_.key(Qt::Key_Z, random_.below(3) == 0 ? Qt::ControlModifier | Qt::ShiftModifier
                                                         : Qt::ControlModifier);
        } else if (roll < 22) {
            triggerMenuEntry();
        } else if (roll < 45 && window.page() == MainWindow::Page::Play) {
            playOn();
        } else if (roll < 65) {
            useMouse(*window.findChild<QWidget*>(u"pages"_s));
        } else {
            poke(window);
        }
    }

    /// As a player would, so that boards are cleared, runs go on and races end.
    void playOn() {
        if (player_.mode().isAtHome() || player_.card().isVisible()) {
            poke(player_.mode().isAtHome() ? static_cast<QWidget&>(player_.mode()) : player_.card());
            return;
        }
        player_.board().fitBoard();
        for (int taken = random_.below(4); taken < 4; ++taken) {
            if (const auto pairs = removablePairs(player_.game().board(), 20); !pairs.empty()) {
                player_.take(random_.pick(pairs));
            }
        }
    }

    void triggerMenuEntry() {
        QAction* entry = random_.pick(player_.window.menuBar()->actions());
        while (entry->menu() != nullptr && !entry->menu()->isEmpty()) {
            entry = random_.pick(entry->menu()->actions());
        }
        if (entry->menuRole() != QAction::QuitRole && entry->isEnabled()) {
            entry->trigger();
        }
    }

    /// Clicks or types in one of its controls.
    void poke(QWidget& area) {
        const QWidget& window = *area.window();
        QList<QWidget*> controls = area.findChildren<QWidget*>();
        controls.removeIf([&](const QWidget* control) {
            return !control->isVisible() || control->focusPolicy() == Qt::NoFocus ||
                   control->window() != &window;
        });
        if (controls.isEmpty()) {
            return;
        }
        QWidget& control = *random_.pick(controls);
        if (random_.below(2) == 0) {
            useMouse(control);
            return;
        }
        constexpr std::array keys{
            Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,    Qt::Key_Down,  Qt::Key_Return, Qt::Key_Space,
            Qt::Key_Escape, Qt::Key_Delete, Qt::Key_Tab,   Qt::Key_End,   Qt::Key_PageUp, Qt::Key_Backspace,
            Qt::Key_1,      Qt::Key_9,      Qt::Key_Comma, Qt::Key_Minus, Qt::Key_N};
        control.setFocus();
        pressKey(window.windowHandle(),
                 random_.below(3) == 0 ? static_cast<Qt::Key>(Qt::Key_A + random_.below(26))
                                       : random_.pick(keys),
                 random_.below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void useMouse(QWidget& area) {
        const QPointer<QWindow> window = area.window()->windowHandle();
        const auto somewhere = [&] {
            return area.mapTo(area.window(),
                              QPoint(random_.below(area.width()), random_.below(area.height())));
        };
        const auto isInside = [&](QPoint place) {
            return window && !place.isNull() && QRect({}, window->size()).contains(place);
        };
        const QPoint from = somewhere();
        const QPoint to = somewhere();
        if (!isInside(from)) {
            return;
        }
        const Qt::MouseButton button =
            random_.pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
        const int kind = random_.below(10);
        if (kind == 0) {
            QWheelEvent wheel(from, window->mapToGlobal(from), {},
                              {0, 120 * static_cast<int>(random_.between(-9, 9))}, {}, {}, Qt::NoScrollPhase,
                              false);
            QCoreApplication::sendEvent(window, &wheel);
            return;
        }
        QTest::mousePress(window, button, {}, from);

        if (kind < 4 && isInside(to)) {
            QTest::mouseMove(window, to);
        }
        if (kind == 1 && window) {
            pressKey(window, Qt::Key_Z, Qt::ControlModifier); // in the middle of the drag
        }
        if (const QPoint end = kind < 4 ? to : from; window) {
            QTest::mouseRelease(window, button, {}, isInside(end) ? end : QPoint(1, 1));
        }
    }

    QString brokenInvariant() {
        MainWindow& window = player_.window;
        if (window.page() == MainWindow::Page::Knight) {
            const Scene& scene = window.knightMode().scene();
            return !scene.fault() && readScene(writeScene(scene)) == scene ? QString()
                                                                           : u"the scene cannot be saved"_s;
        }
        if (window.page() == MainWindow::Page::Design) {
            const Board& design = window.designMode().document().board();
            return readBoard(writeBoard(design)).board == design ? QString()
                                                                 : u"the design cannot be saved"_s;
        }
        const Game& game = player_.game();
        const LiveSession& session = player_.session();
        if (!session.hasGame()) {
            return {};
        }
        if (session.isPaused() && !player_.mode().isAtHome() && player_.card().isHidden() &&
            !player_.mode().starter().isDealing()) {
            return u"the board is covered, and nothing says why"_s;
        }
        if (const Tally tally = session.tally(); tally.isHelped() &&
                                                 player_.session().way().rules().helpMarksDeal &&
                                                 player_.label("helpMark").isEmpty()) {
            return u"help is not shown"_s;
        }
        if (readGame(writeGame(player_.session().saved())).game.board() != game.board()) {
            return u"the history does not lead to the position"_s;
        }
        if (player_.board().board() != game.board() ||
            player_.label("tilesLeft").toInt() != game.board().tileCount()) {
            return u"the window shows another position"_s;
        }
        const Outlook& outlook = player_.session().outlook();
        const bool claimsWin = outlook.verdictAt(game.step()) == Verdict::Winnable;
        return !claimsWin || clearsBoard(game.board(), outlook.winningMovesAt(game.step()))
                   ? QString()
                   : u"the coach's line does not win"_s;
    }

    PlayDriver& player_;
    Standstill standstill_;
    std::function<void(Milliseconds)> passTime_;
    Random random_;
    QEventLoop loop_;
    int turnsLeft_ = 0;
    QString fault_;
    QByteArrayList trail_;
};

bool closeDiscarding(MainWindow& window) {
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [] {
        if (const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            question->button(QMessageBox::Discard)->click();
        }
    });
    answer.start(10);
    return window.close();
}

} // namespace

class MonkeyTest : public GuiTest {
    Q_OBJECT

    /// LINKLEAP_MONKEY_SEEDS asks for a longer run: every seed up to it.
    static void addSeeds(std::set<int> seeds) {
        for (int seed = qEnvironmentVariableIntValue("LINKLEAP_MONKEY_SEEDS"); seed > 0; --seed) {
            seeds.insert(seed);
        }
        QTest::addColumn<int>("seed");
        for (const int seed : seeds) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    /// Every third seed is for Play, and those take turns among its ways.
    static void begin(PlayDriver& player, int seed) {
        Presenters& ways = player.mode().ways();
        const int way = seed % 3 == 0 ? seed / 3 % 7 : -1;
        if (way == 1) {
            player.key(Qt::Key_H, Qt::ControlModifier);
        } else if (way == 2) {
            ways.arcade.start();
        } else if (way == 3) {
            ways.race.start(Rival::Quick);
        } else if (way == 4 || way == 5) {
            ways.contests.choose();
            QTest::mouseClick(QApplication::activeModalWidget()->findChild<QWidget*>(
                                  way == 4 ? u"takeTurns"_s : u"sideBySide"_s),
                              Qt::LeftButton);
            QVERIFY(player.answerDialog(u"Play"_s) && player.answer(u"Start"_s));
        } else if (way == 6) {
            QVERIFY(player.play(
                readBoard("linkleap board 3\nshow: text\npair: a A\npair: b B\npair: c C\npair: d D\n\n"
                          "a b c d\nD C B A\n")
                    .board));
        } else if (way == 0) {
            Effort effort;
            QVERIFY(player.play(
                dealBoard({.shape = Board(8, 6, Cell::undealt()), .sprinkles = {true, true, true}}, effort)
                    .board));
        }
    }

    /// Returns its trail.
    QByteArrayList letLoose(PlayDriver& player, int seed, int turns) {
        QGuiApplication::clipboard()->clear();
        QApplication::setKeyboardInputInterval(
            patienceMs); // lists time what is typed in them by the real clock
        freshSeeds().seed(seed);
        [&] {
            QVERIFY(player.launch());
            begin(player, seed);
            QVERIFY(player.settle());
            player.window.showPage(static_cast<MainWindow::Page>(seed % 3));
            QVERIFY(player.settle());
        }();
        Monkey monkey(player, seed, [this](Milliseconds time) { passTime(time); });
        QTest::qCompare(monkey.run(turns), QString(), "the fault", "none", __FILE__, __LINE__);
        return monkey.trail();
    }

private slots:
    void init() { startAfresh(); }

    /// Design, Knight, the home page and a race, unless more are asked for.
    void aSeedRepeatsItsRun_data() { addSeeds({1, 2, 3, 9}); }

    void aSeedRepeatsItsRun() {
        QFETCH(int, seed);
        std::array<QByteArrayList, 2> trails;
        for (QByteArrayList& trail : trails) {
            startAfresh();
            PlayDriver player;
            trail = letLoose(player, seed, 300);
        }
        QCOMPARE(trails[0], trails[1]);
    }

    void survivesRandomUse_data() { addSeeds({1, 2, 3, 4, 5, 6, 9, 12, 15, 18, 21}); }

    void survivesRandomUse() {
        QFETCH(int, seed);
        SavedGame left;
        Scene scene;
        {
            PlayDriver player;
            letLoose(player, seed, 800);
            QVERIFY(closeDiscarding(player.window));
            // Taken after closing, which enters whatever was half typed in a field.
            left = player.session().saved();
            scene = player.window.knightMode().scene();
        }
        if (left.isPlayed() && !left.isFinished()) {
            KeptGames kept;
            kept.restore();
            const SavedGame* found = kept.shelf().in(slotOf(left));
            QVERIFY(found != nullptr && found->game.board() == left.game.board());
        }
        PlayDriver next;
        QVERIFY(next.launch());
        QVERIFY(next.window.knightMode().scene() == scene);
    }

    void closesAndSwitchesModeDuringLongSolves() {
        Random random(1);
        Board hard = plain::randomBoard(random, 30, 16, 4);
        hard.rules.gravity = Gravity::Down;
        Board shape(200, 200, Cell::undealt());
        shape.rules = {1, Border::Closed, Gravity::Left};

        PlayDriver player;
        QVERIFY(player.launch());
        player.mode().playBoard(hard);
        player.key(Qt::Key_H);
        player.mode().playBoard(shape);
        player.key(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(player.window.designMode().openBoard({hard, Format::Board}, {}));
        player.key(Qt::Key_3, Qt::ControlModifier);
        player.window.knightMode().openScene(Scene::opening().withBoard(Point{2000, 2000}), {});
        QCOMPARE(player.window.page(), MainWindow::Page::Knight);
        QVERIFY(!player.window.solver().isIdle());

        QVERIFY(closeDiscarding(player.window));
    }
};

LINKLEAP_SUITE(MonkeyTest)
#include "monkey_test.moc"
