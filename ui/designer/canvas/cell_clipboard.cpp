#include "designer/canvas/cell_clipboard.h"

#include "design/word_list.h"
#include "formats/import/spreadsheet_cells.h"
#include "formats/own/board_file.h"
#include "formats/text/input_error.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// The cells as a board file, with their matches and pictures.
constexpr auto fromDesignType = "application/x-linkleap-design"_L1;

} // namespace

void copyCells(const Board& cells) {
    auto* content = new QMimeData;
    content->setHtml(writeCellsAsHtml(cells));
    content->setText(writeCellsAsText(cells));
    content->setData(fromDesignType, writeBoard(withoutUnusedPairs(cells)));
    QGuiApplication::clipboard()->setMimeData(content);
}

std::optional<CopiedCells> copiedCells() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (content == nullptr) {
        return std::nullopt;
    }
    if (content->hasFormat(fromDesignType)) {
        try {
            return CopiedCells{readBoard(content->data(fromDesignType)).board};
        } catch (const InputError&) {
            // They came from a newer release. Their text still gives the labels.
        }
    }
    auto cells = readCells(content->text(), content->html());
    if (!cells) {
        return std::nullopt;
    }
    return CopiedCells{*std::move(cells), !content->hasFormat(fromDesignType)};
}

} // namespace linkleap
