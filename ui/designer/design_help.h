#pragma once

#include <QDialog>

namespace linkleap {

/// The steps from an empty board to one that a friend can play.
class DesignHelp : public QDialog {
    Q_OBJECT

public:
    explicit DesignHelp(QWidget* parent);
};

} // namespace linkleap
