#pragma once

#include "designer/design_mode.h"
#include "support/board_text.h"
#include "support/gui_test.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QTimer>

namespace linkleap {

/// Design mode in a window with its menus, so that its shortcuts work.
struct DesignWindow {
    Background solver;
    QMainWindow window;
    DesignMode& mode = *new DesignMode(solver);
    DesignCanvas& canvas = mode.editor().canvas();

    DesignWindow() {
        window.setCentralWidget(&mode);
        window.menuBar()->addMenu(QStringLiteral("File"))->addActions(mode.fileActions());
        for (QMenu* menu : mode.menus()) {
            window.menuBar()->addMenu(menu);
        }
        QVERIFY(showAndActivate(window, {1024, 600}));
        mode.setFocus();
    }

    const Board& board() { return mode.document().board(); }

    /// The design's rows, parted by slashes and without spaces.
    QByteArray rows() { return gridOf(board()).replace(" ", ""); }

    /// False if the user kept the design.
    bool open(const QByteArray& bytes, const QString& path = {}) {
        return mode.openBoard(std::get<BoardFile>(readDocument(bytes)), path);
    }

    void load(QByteArray rows) {
        mode.document().replace(readBoard(rows.replace('/', '\n')).board);
        settle();
    }

    void settle() const { EVENTUALLY_VERIFY(solver.isIdle()); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window.activateWindow(); // no window manager does it after a dialog
        QVERIFY(becomesActive(window));
        QTest::keyClick(window.focusWidget(), key, modifiers);
    }

    template <class Widget>
    Widget& child(const char* name) {
        return *mode.findChild<Widget*>(QLatin1StringView(name));
    }
    QString text(const char* label) { return child<QLabel>(label).text(); }
    void click(const char* button) { QTest::mouseClick(&child<QAbstractButton>(button), Qt::LeftButton); }

    /// Calls `answer` on the next dialog of that type, which may be about to block.
    template <class Dialog>
    void whenAsked(const std::function<void(Dialog&)>& answer) {
        auto* watch = new QTimer(&window);
        QObject::connect(watch, &QTimer::timeout, watch, [watch, answer] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
                watch->stop();
                answer(*dialog);
            }
        });
        watch->start(5);
    }

    void willChooseFile(const QString& path) {
        whenAsked<QFileDialog>([path](QFileDialog& dialog) {
            auto* name = dialog.findChild<QLineEdit*>();
            dialog.findChild<QAbstractItemView*>(QStringLiteral("listView"))
                ->clearSelection(); // as typing does
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
    }

    void willAnswer(QMessageBox::StandardButton button) {
        whenAsked<QMessageBox>([button](QMessageBox& box) { box.button(button)->click(); });
    }
};

/// The command of the File or Share menu whose text starts so.
inline void trigger(const DesignMode& mode, const QString& text) {
    const QList<QAction*> actions = mode.fileActions() + mode.fileActions().last()->menu()->actions();
    const auto action = std::ranges::find_if(
        actions, [&](const QAction* each) { return each->text().remove(u'&').startsWith(text); });
    QVERIFY(action != actions.end());
    (*action)->trigger();
}

} // namespace linkleap
