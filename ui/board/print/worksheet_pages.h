#pragma once

#include "board/print/worksheet.h"
#include "board/tiles/face_looks.h"
#include "board/tiles/tile_set.h"

#include <QImage>
#include <QPageLayout>

#include <functional>
#include <map>

class QPagedPaintDevice;
class QPrinter;

namespace linkleap {

/// Worksheets on paper: a page for each, and then a page for each answer key, so that the first pages can be
/// handed out. It shares nothing with the window, so any thread may have one.
class WorksheetPages {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPages)

public:
    WorksheetPages(std::vector<Worksheet> sheets, bool withKeys, const QString& tileSet);

    int count() const { return static_cast<int>(sheets_.size()) * (withKeys_ ? 2 : 1); }
    /// The region's usual paper, turned the way that makes the smallest tiles larger.
    const QPageLayout& layout() const { return layout_; }

    /// Fills the painter's device, which stands for paper of this size in millimetres. Pages count from 0.
    void paint(QPainter& painter, int page, QSizeF paper);
    /// The pages that the print dialog asked for, in its order. Copies are among them unless the printer
    /// makes those itself.
    std::vector<int> pagesFor(const QPrinter& printer) const;
    /// Is told how many pages are done before each is begun. It returns false to give up.
    using Progress = std::function<bool(int done)>;
    /// False if the device refuses, or if it is given up.
    [[nodiscard]] bool print(QPagedPaintDevice& device, const std::vector<int>& pages,
                             const Progress& goesOn = {});
    /// Empty in the same cases.
    QByteArray pdf(const QString& title, const Progress& goesOn = {});

private:
    void paintBoard(QPainter& painter, const Worksheet& sheet, const QRectF& room, bool isKey);
    void paintTile(QPainter& painter, const FaceLook& look, const QRectF& cell, int turn);
    void paintPrintedFace(QPainter& painter, const FaceLook& look, const QRectF& area);

    std::vector<Worksheet> sheets_;
    bool withKeys_;
    std::unique_ptr<TileSet> set_;
    QPageLayout layout_;
    /// By slot. A PDF holds an image once however often it is drawn, and a drawing every time.
    std::map<int, QImage> pictures_;
};

} // namespace linkleap
