#include "designer/cell_clipboard.h"

#include "formats/spreadsheet_cells.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// Its presence says that the cells came from a design.
constexpr auto fromDesignType = "application/x-linkleap-design"_L1;

} // namespace

void copyCells(const Board& cells) {
    auto* content = new QMimeData;
    content->setHtml(writeCellsAsHtml(cells));
    content->setText(writeCellsAsText(cells));
    content->setData(fromDesignType, "1");
    QGuiApplication::clipboard()->setMimeData(content);
}

std::optional<CopiedCells> copiedCells() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (content == nullptr) {
        return std::nullopt;
    }
    auto cells = readCells(content->text(), content->html());
    if (!cells) {
        return std::nullopt;
    }
    return CopiedCells{*std::move(cells), !content->hasFormat(fromDesignType)};
}

} // namespace linkleap
