#pragma once

#include "board/import/opener.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QStackedWidget;

namespace linkleap {

class BoardView;

/// Shows an import as it was read and what was guessed, and reads it again whenever the user changes a
/// choice. A choice that the user has not touched follows the guess.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `incoming` must have its bytes.
    ImportDialog(Background& solver, Incoming incoming, QWidget* parent);

    /// Nothing while the choices give no board.
    const std::optional<BoardFile>& file() const { return file_; }

    /// Waits for a reading that is under way, so that the last choice counts.
    void accept() override;

private:
    struct Attempt;
    using LabelsOption = std::optional<Labels> ImportOptions::*;

    QLayout* makePreview();
    QLayout* makeChoices();
    void addSeparators();
    void addLabelsBox(const char* name, const QString& caption, LabelsOption option);
    void readAgain();
    void present(const Attempt& attempt);
    void showChoices(const BoardFile& file);
    void showFault(const InputError& error);

    Background& solver_;
    /// Its options are those that the user has chosen.
    Incoming incoming_;
    std::optional<BoardFile> file_;
    Question reading_;
    bool acceptsWhenRead_ = false;

    QStackedWidget* preview_;
    BoardView* board_;
    QLabel* fault_;
    QLabel* summary_;
    QPlainTextEdit* source_;
    QLabel* guesses_;
    QFormLayout* form_;
    QComboBox* sheet_;
    QComboBox* separator_;
    QCheckBox* title_;
    QCheckBox* headings_;
    QCheckBox* literal_;
    std::vector<std::pair<QComboBox*, LabelsOption>> labelsBoxes_;
    QPushButton* open_ = nullptr;
};

} // namespace linkleap
