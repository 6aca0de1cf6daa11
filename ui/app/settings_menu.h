#pragma once

#include "shell/settings.h"

#include <QMenu>

#include <functional>

namespace linkleap {

class SettingsMenu : public QMenu {
    Q_OBJECT

public:
    /// `flowersMatch` is asked about the game in view, as the gallery opens.
    explicit SettingsMenu(QWidget* parent, const std::function<bool()>& flowersMatch = {});

private:
    /// `choices` are in the order of the setting's enumerators.
    template <class T>
    void addChoice(const QString& title, const Setting<T>& setting, const QStringList& choices);
    void addLanguages();
    void addVolume();
    QAction* addSwitch(const QString& title, const Setting<bool>& setting);
};

} // namespace linkleap
