#pragma once

#include "shell/fresh_seeds.h"
#include "shell/grid/grid_view.h"
#include "shell/style/theme.h"
#include "shell/translations.h"
#include "shell/window_clock.h"
#include "store/store.h"
#include "support/manual_clock.h"
#include "support/printing.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QRegularExpression>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace linkleap {

/// The base of every GUI test. Each test function gets empty settings and an empty data folder, and fails
/// on any warning from Qt.
class GuiTest : public QObject {
protected:
    GuiTest() { qputenv("ALSOFT_DRIVERS", "none"); } // no such driver, so tests make no sound

    /// Call from the test's init().
    void startAfresh() {
        useScratchHome();
        speak(QStringLiteral("en"));
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); // not the machine's region
        freshSeeds().seed(1);
        time_.time = {};
        windowClock() = time_.clock;
        // The offscreen platform says of itself that it cannot raise windows and the like.
        QTest::failOnWarning(QRegularExpression(QStringLiteral("^(?!This plugin does not support)")));
    }

    void useScratchHome() {
        store_.reset();
        home_.emplace();
        for (const char* folder : {"XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_STATE_HOME", "XDG_CACHE_HOME"}) {
            qputenv(folder, home_->filePath(QString::fromLatin1(folder)).toUtf8());
        }
        store_.emplace(scratchFile(QStringLiteral("data")),
                       scratchFile(QStringLiteral("settings/linkleap.ini")));
        // Qt's file dialogs have settings of their own.
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_->path());
        applyColourScheme(ColourScheme::Light);
    }

    /// Games and their animations stand still until this is called.
    void passTime(Milliseconds time) { time_.time += time; }

    void speak(const QString& language) { translations_.emplace(language); }

    QString scratchFile(const QString& name) const { return home_->filePath(name); }

private:
    std::optional<QTemporaryDir> home_;
    std::optional<Store> store_;
    ManualClock time_;
    std::optional<Translations> translations_;
};

/// Waits end as soon as their condition holds. The limit only ends a test that has hung, so it is far beyond
/// what a slow or busy machine needs; LINKLEAP_PATIENCE sets it, in seconds. Qt's own macros give up after
/// five seconds, so tests use these.
inline const int patienceMs = 1000 * qEnvironmentVariable("LINKLEAP_PATIENCE", QStringLiteral("90")).toInt();

template <class Condition>
[[nodiscard]] bool eventually(Condition condition) {
    return QTest::qWaitFor(condition, patienceMs);
}
#define EVENTUALLY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, linkleap::patienceMs)
#define EVENTUALLY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, linkleap::patienceMs)

[[nodiscard]] inline bool becomesActive(QWidget& window) {
    return QTest::qWaitForWindowActive(&window, patienceMs);
}

[[nodiscard]] inline bool showAndActivate(QWidget& window, QSize size = {1100, 720}) {
    window.resize(size);
    window.show();
    window.activateWindow();
    return becomesActive(window);
}

/// Qt 6.4 takes only whole pixels here, and later ones deprecate that.
using DragPlace =
    std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                               Qt::MouseButtons, Qt::KeyboardModifiers>,
                       QPointF, QPoint>;

inline QPoint pixelOf(const GridView& view, Point cell) {
    return view.camera().centreOf(cell).toPoint();
}

inline void clickCell(GridView& view, Point cell, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mouseClick(&view, button, {}, pixelOf(view, cell));
}

inline void dragCells(GridView& view, Point from, Point to, Qt::MouseButton button = Qt::LeftButton) {
    QTest::mousePress(&view, button, {}, pixelOf(view, from));
    const QPoint end = pixelOf(view, to);
    QTest::mouseMove(&view, end);
    QTest::mouseRelease(&view, button, {}, end);
}

} // namespace linkleap
