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
    void addChoice(const QString& title, const QStringList& choices, const std::function<qsizetype()>& chosen,
                   const std::function<void(qsizetype)>& choose);
    void addLanguages();
    void addVolume();
    QAction* addSwitch(const QString& title, const Setting<bool>& setting);
};

} // namespace linkleap
