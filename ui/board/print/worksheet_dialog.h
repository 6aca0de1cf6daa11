#pragma once

#include "board/print/worksheet_pages.h"
#include "linkup/ways/pack.h"
#include "shell/background.h"
#include "shell/file_saver.h"

#include <QDialog>
#include <QTimer>

#include <atomic>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace linkleap {

/// Previews a pack's worksheets and answer keys, and prints them or saves them as a PDF.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(const Pack& pack, Background& solver, QWidget* parent);

    const std::vector<Worksheet>& sheets() const { return sheets_; }
    /// While pages are being drawn, it only cancels that. It waits for a PDF that is being written, and stays
    /// open if that fails.
    void done(int result) override;

private:
    void solveFrom(std::size_t index);
    void showPages();
    WorksheetPages pages() const;
    void setBusy(bool isBusy);
    template <typename Draw, typename Receiver>
    void drawPages(int count, const Draw& draw, const Receiver& receiver);
    void print();
    void savePdf();

    Background& solver_;
    QString title_;
    std::vector<Worksheet> sheets_;
    Question question_;
    Question drawing_;
    std::shared_ptr<std::atomic<int>> pagesDone_;
    QTimer progressTimer_{this};
    FileSaver saver_;
    QScrollArea* preview_;
    QLabel* status_;
    QProgressBar* progress_;
    QCheckBox* withKeys_;
    QPushButton* save_;
    QPushButton* print_;
    QPushButton* close_ = nullptr;
};

/// Opens that dialog, and returns at once. A single board is a pack of one level, with no title.
void showWorksheet(const Pack& pack, Background& solver, QWidget* parent);

} // namespace linkleap
