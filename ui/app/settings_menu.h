#pragma once

#include "shell/settings.h"

#include <QMenu>

namespace linkleap {

class SettingsMenu : public QMenu {
    Q_OBJECT

public:
    explicit SettingsMenu(QWidget* parent);

private:
    /// `choices` are in the order of the setting's enumerators.
    template <class T>
    void addChoice(const QString& title, const Setting<T>& setting, const QStringList& choices);
    void addLanguages();
    void addVolume();
    QAction* addSwitch(const QString& title, const Setting<bool>& setting);
};

} // namespace linkleap
