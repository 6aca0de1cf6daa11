#pragma once

#include "designer/design_document.h"

#include <QWidget>

class QCheckBox;
class QFormLayout;
class QSpinBox;

namespace linkleap {

class RulesEditor;

/// The board's name and message, its size and rules, and how its labels show.
class BoardForm : public QWidget {
    Q_OBJECT

public:
    explicit BoardForm(DesignDocument& document);

    /// Leaves only the texts.
    void setFolded(bool isFolded);

signals:
    void failed(const QString& text);
    /// Enter was pressed, and the letter keys are wanted for the tools again.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showBoard();
    void applySize(DesignDocument::Field field);

    DesignDocument& document_;
    QFormLayout* form_;
    QWidget* tip_;
    QSpinBox* width_;
    QSpinBox* height_;
    RulesEditor* rules_;
    QCheckBox* showsText_;
    QCheckBox* hidesAll_;
    int firstFoldedRow_ = 0;
};

} // namespace linkleap
