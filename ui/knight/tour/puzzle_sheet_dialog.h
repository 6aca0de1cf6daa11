#pragma once

#include "knight/tour/puzzle_sheet.h"
#include "knight/whole_tour.h"
#include "shell/background.h"
#include "shell/file_saver.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;

namespace linkleap {

/// Makes a tour puzzle, and prints or saves it with its key.
class PuzzleSheetDialog : public QDialog {
    Q_OBJECT

public:
    /// The solution is `tour`, or with none, a fresh tour that begins as the scene's does.
    PuzzleSheetDialog(const Scene& scene, std::shared_ptr<const WholeTour> tour, Background& solver,
                      QWidget* parent);

    /// Nothing while it is being made.
    const std::optional<PuzzleSheet>& sheet() const { return sheet_; }
    void done(int result) override;

private:
    void deal();
    void take(std::optional<PuzzleSheet> sheet, const QImage& preview);
    void report(const QString& status);
    void print();
    void savePdf();

    Scene scene_;
    std::shared_ptr<const WholeTour> tour_;
    Background& solver_;
    FileSaver saver_;
    std::optional<PuzzleSheet> sheet_;
    Question question_;
    QLabel* preview_;
    QLabel* status_;
    QComboBox* level_;
    QCheckBox* withKey_;
    QWidget* outlets_ = nullptr;
};

} // namespace linkleap
