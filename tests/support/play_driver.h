#pragma once

#include "app/main_window.h"
#include "play/play_mode.h"
#include "support/gui_test.h"
#include "support/plain_linkup.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTextEdit>

#include <memory>

namespace linkleap {

/// The real main window, and what a player does with it.
class PlayDriver {
public:
    MainWindow window;

    /// Shows the window and waits for its first game.
    [[nodiscard]] bool launch() { return showAndActivate(window) && settle(); }
    /// Waits until every pack has been read, and every question to the solver answered.
    [[nodiscard]] bool settle() {
        return eventually([this] {
            for (const PackShelf* packs : window.findChildren<PackShelf*>()) {
                packs->findChild<Workers*>()->finish();
            }
            return window.solver().isIdle();
        });
    }
    [[nodiscard]] bool play(const Board& board) {
        mode().playBoard(board);
        return settle();
    }

    [[nodiscard]] bool open(const QString& path) {
        window.openFile(path);
        return settle();
    }

    PlayMode& mode() { return window.playMode(); }
    PlayBoard& board() { return mode().board(); }
    LiveSession& session() { return mode().session(); }
    const Game& game() { return board().game(); }
    MessageCard& card() { return *mode().findChild<MessageCard*>(); }
    QString cardTitle() { return card().isVisible() ? card().title() : QString(); }
    QString label(const char* name) {
        return mode().status().findChild<QLabel*>(QLatin1StringView(name))->text();
    }
    QString tip() { return mode().findChild<QTextEdit*>(QStringLiteral("tip"))->toPlainText(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(window.windowHandle(), key, modifiers);
    }

    /// Clicks both tiles where they are drawn.
    void take(Pair pair) {
        for (const Game::TileId tile : {*game().tileAt(pair.first), *game().tileAt(pair.second)}) {
            QTest::mouseClick(&board(), Qt::LeftButton, {}, board().drawnCentreOf(tile).toPoint());
        }
    }

    /// A win found without the game's help.
    std::vector<Pair> winningMoves() {
        Effort effort;
        return solveBoard(game().board(), effort).moves;
    }
    void win() {
        for (const Pair pair : winningMoves()) {
            take(pair);
        }
    }

    [[nodiscard]] static bool press(QWidget& within, const QString& text) {
        for (QAbstractButton* button : within.findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->isEnabled() && button->text() == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return true;
            }
        }
        return false;
    }

    /// A new user's clock waits for this.
    [[nodiscard]] bool closeTip() { return press(mode(), QStringLiteral("Close the tip")); }

    /// Turns to the home page, and clicks the card or button with that text.
    [[nodiscard]] bool chooseAtHome(const QString& text) {
        if (!mode().isAtHome()) {
            key(Qt::Key_H, Qt::ControlModifier);
        }
        QCoreApplication::processEvents(); // for its layout
        return press(mode(), text) && settle();
    }

    /// Waits for a card with that button, and presses it.
    [[nodiscard]] bool answer(const QString& text) {
        bool pressed = false;
        return eventually([&] { return pressed = pressed || press(card(), text); }) && settle();
    }

    /// Presses a button that closes the dialog that is open.
    [[nodiscard]] bool answerDialog(const QString& text) {
        QWidget* dialog = QApplication::activeModalWidget();
        return dialog != nullptr && becomesActive(*dialog) && press(*dialog, text) && reactivate() &&
               settle();
    }

    /// The text of the error that shows, which is then closed.
    QString takeProblem() {
        QString text;
        const bool found = eventually([&] {
            for (QMessageBox* box : window.findChildren<QMessageBox*>()) {
                if (box->isVisible()) {
                    text = box->text();
                    box->accept();
                    return true;
                }
            }
            return false;
        });
        return found && reactivate() ? text : QString();
    }

    /// With no window manager, nothing gives the keyboard back after a dialog.
    [[nodiscard]] bool reactivate() {
        window.activateWindow();
        return becomesActive(window);
    }
};

/// A suite whose every test begins at the first game of a new user.
class PlayerTest : public GuiTest {
protected:
    /// Call from the test's init(), and reset `player_` in its cleanup().
    void launchAfresh() {
        startAfresh();
        player_ = std::make_unique<PlayDriver>();
        QVERIFY(player_->launch());
    }

    std::unique_ptr<PlayDriver> player_;
};

} // namespace linkleap
