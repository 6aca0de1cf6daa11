#pragma once

#include "shell/background.h"
#include "shell/style/theme.h"
#include "stress/stress.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QRadioButton;

namespace linkleap {

/// Asks for the user's own solution of a judge's problem, and tests it. A program starts only when the user
/// presses Test.
class ProgramDialog : public QDialog {
    Q_OBJECT

public:
    ProgramDialog(Background& background, QWidget* parent);

    void done(int result) override;

signals:
    /// The dialog has closed, so that the failure can be seen.
    void failed(const linkleap::ProgramFailure& failure);

private:
    void browse();
    void start();
    void finish(const StressResult& result);
    void say(const QString& words, QColor Theme::*tone);
    void setTesting(bool testing);

    Background& background_;
    Question testing_;
    QRadioButton* link_;
    QRadioButton* knight_;
    QLineEdit* command_;
    QWidget* choices_ = nullptr;
    QLabel* status_;
    QProgressBar* busy_;
    QPushButton* test_;
};

} // namespace linkleap
