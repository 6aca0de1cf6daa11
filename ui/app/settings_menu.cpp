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
    // The choices are in the order of the setting's enumerators.
    const auto addEnum = [this]<class T>(const QString& title, Setting<T> setting,
                                         const QStringList& choices) {
        addChoice(
            title, choices, [setting] { return static_cast<qsizetype>(setting.get()); },
            [setting](qsizetype index) { setting.set(static_cast<T>(index)); });
    };
    addEnum(tr("&Colours"), settings::colourScheme, {tr("Follow the system"), tr("Light"), tr("Dark")});
    addEnum(tr("&Animation"), settings::animation, {tr("None"), tr("Fast"), tr("Normal"), tr("Slow")});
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

void SettingsMenu::addChoice(const QString& title, const QStringList& choices,
                             const std::function<qsizetype()>& chosen,
                             const std::function<void(qsizetype)>& choose) {
    QMenu* menu = addMenu(title);
    auto* group = new QActionGroup(menu);
    for (qsizetype index = 0; index < choices.size(); ++index) {
        group->addAction(menu->addAction(choices[index], this, [choose, index] { choose(index); }))
            ->setCheckable(true);
    }
    connect(menu, &QMenu::aboutToShow, this,
            [chosen, group] { group->actions().at(chosen())->setChecked(true); });
}

void SettingsMenu::addLanguages() {
    const QStringList codes = QStringList{QString()} + Translations::languages();
    QStringList names;
    for (const QString& code : codes) {
        names += code.isEmpty() ? tr("Follow the system") : Translations::nameOf(code);
    }
    addChoice(
        tr("&Language"), names,
        [codes] { return std::max<qsizetype>(0, codes.indexOf(settings::language.get())); },
        [codes](qsizetype index) { settings::language.set(codes[index]); });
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
