#pragma once

#include <QMenu>

namespace linkleap {

/// The Open Recent menu. It is read from the settings each time, so every window shows the same list.
class RecentFiles : public QMenu {
    Q_OBJECT

public:
    explicit RecentFiles(QWidget* parent);

signals:
    void chosen(const QString& path);

private:
    void fill();
};

} // namespace linkleap
