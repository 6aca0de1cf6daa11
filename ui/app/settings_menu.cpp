#include "app/settings_menu.h"

#include "app/gallery.h"
#include "shell/sound/sounds.h"
#include "shell/style/label.h"
#include "shell/style/layouts.h"
#include "shell/style/widget_parts.h"
#include "shell/translations.h"

#include <QActionGroup>
#include <QSlider>
#include <QWidgetAction>

using namespace Qt::StringLiterals;

namespace linkleap {

SettingsMenu::SettingsMenu(QWidget* parent, const std::function<bool()>& flowersMatch)
    : QMenu(tr("&Settings"), parent) {
    addAction(themedIcon(u"image"_s), tr("&Tiles and Background…"), this,
              [parent, flowersMatch] { openOnce(new Gallery(parent, flowersMatch && flowersMatch())); });
    addChoice(tr("&Colours"), settings::colourScheme, {tr("Follow the system"), tr("Light"), tr("Dark")});
    addChoice(tr("&Animation"), settings::animation, {tr("None"), tr("Fast"), tr("Normal"), tr("Slow")});
    addLanguages();
    addSeparator();
    addSwitch(tr("&Sound"), settings::sound)->setShortcut(Qt::CTRL | Qt::Key_M);
    addVolume();
    addSeparator();
    addSwitch(tr("Show Pairs A&vailable"), settings::showPairsAvailable);
    addSwitch(tr("Show the Count on a Lin&k"), settings::showLinkCount);
    addSwitch(tr("&Pause When the Window Loses Focus"), settings::pauseWhenAway);

    connect(SettingsNotifier::instance(), &SettingsNotifier::changed, this,
            [scheme = settings::colourScheme.get()]() mutable {
                if (const ColourScheme chosen = settings::colourScheme.get();
                    std::exchange(scheme, chosen) != chosen) {
                    applyColourScheme(chosen);
                }
            });
}

template <class T>
void SettingsMenu::addChoice(const QString& title, const Setting<T>& setting, const QStringList& choices) {
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (qsizetype index = 0; index < choices.size(); ++index) {
        QAction* action =
            menu->addAction(choices[index], this, [setting, index] { setting.set(static_cast<T>(index)); });
        action->setCheckable(true);
        group->addAction(action);
    }
    connect(menu, &QMenu::aboutToShow, this, [setting, group] {
        group->actions().at(static_cast<qsizetype>(setting.get()))->setChecked(true);
    });
}

void SettingsMenu::addLanguages() {
    QMenu* menu = addMenu(tr("&Language"));
    auto* group = new QActionGroup(menu);
    const QStringList codes = QStringList{QString()} + Translations::languages();
    for (const QString& code : codes) {
        QAction* action =
            menu->addAction(code.isEmpty() ? tr("Follow the system") : Translations::nameOf(code), this,
                            [code] { settings::language.set(code); });
        action->setCheckable(true);
        group->addAction(action);
    }
    connect(menu, &QMenu::aboutToShow, this, [codes, group] {
        group->actions()
            .at(std::max<qsizetype>(0, codes.indexOf(settings::language.get())))
            ->setChecked(true);
    });
}

void SettingsMenu::addVolume() {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(tr("Volume"));
    slider->setRange(0, settings::volume.last);
    slider->setSingleStep(5);
    slider->setValue(settings::volume.get());
    slider->setTracking(false);
    connect(slider, &QSlider::valueChanged, this, [](int volume) {
        settings::volume.set(volume);
        playSound(Sound::Link);
    });
    // The margins put it in line with the other entries' text.
    QWidget* row = widgetOf(withMargins(rowOf({makeLabel(tr("Volume")), slider}), {28, 4, 14, 4}));
    row->setFocusProxy(slider);
    row->setFocusPolicy(Qt::TabFocus);
    auto* action = new QWidgetAction(this);
    action->setDefaultWidget(row);
    addAction(action);
    connect(this, &QMenu::aboutToShow, action, [action] { action->setEnabled(settings::sound.get()); });
}

QAction* SettingsMenu::addSwitch(const QString& title, const Setting<bool>& setting) {
    QAction* action = addAction(title, this, [setting](bool on) { setting.set(on); });
    action->setCheckable(true);
    action->setChecked(setting.get());
    return action;
}

} // namespace linkleap
