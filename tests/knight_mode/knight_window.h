#pragma once

#include "knight/knight_mode.h"
#include "knight/route/route_strip.h"
#include "shell/settings.h"
#include "support/gui_test.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace linkleap {

/// The base of tests that use knight mode in a window of its own.
class KnightWindowTest : public GuiTest {
protected:
    /// Call from the test's init(). A search does not play by itself, so no test races its timer.
    [[nodiscard]] bool openAfresh() {
        startAfresh();
        settings::animation.set(AnimationSpeed::None);
        solver_.emplace();
        return open();
    }

    const Scene& scene() const { return mode_->scene(); }
    KnightCanvas& canvas() const { return mode_->canvas(); }
    template <class Widget>
    Widget& part(const QString& name = {}) const {
        return *mode_->findChild<Widget*>(name);
    }
    QString headline() const { return part<RouteStrip>().caption().headline; }

    [[nodiscard]] bool open() {
        mode_ = std::make_unique<KnightMode>(*solver_);
        for (const QMenu* menu : mode_->menus()) { // as the main window would
            mode_->addActions(menu->actions());
        }
        mode_->addAction(mode_->fileActions().last());
        return showAndActivate(*mode_, {1024, 570}) && settle();
    }
    [[nodiscard]] bool settle() const {
        return eventually([this] { return solver_->isIdle(); });
    }
    void click(const QString& button) const {
        QTest::mouseClick(&part<QAbstractButton>(button), Qt::LeftButton, {}, {8, 10});
    }
    /// Opens a drop-down list, and picks a row of it.
    static void choose(QComboBox& list, int row) {
        QTest::mouseClick(&list, Qt::LeftButton);
        list.view()->setCurrentIndex(list.model()->index(row, 0));
        QTest::keyClick(list.view(), Qt::Key_Return);
        QVERIFY(eventually([&] { return !list.view()->isVisible(); }));
        list.activateWindow();
        QVERIFY(becomesActive(*list.window()));
    }
    void choose(const QString& list, int row) const { choose(part<QComboBox>(list), row); }
    /// Chooses the entry of the mode's menus that starts so.
    void trigger(const QString& text) const {
        for (QAction* action : mode_->actions()) {
            if (action->text().remove(u'&').startsWith(text)) {
                action->trigger();
                return;
            }
        }
        QFAIL(qPrintable(text));
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        canvas().setFocus();
        QTest::keyClick(&canvas(), key, modifiers);
    }
    [[nodiscard]] bool paste(const QString& text) const {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
        return settle();
    }
    void type(const QString& name, const QString& text) const {
        auto& field = part<QLineEdit>(name);
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    std::optional<Background> solver_;
    std::unique_ptr<KnightMode> mode_;
};

} // namespace linkleap
