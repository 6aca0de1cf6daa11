#include "designer/packs/board_picture.h"

#include "board/rules_editor.h"
#include "board/tiles/tile_painter.h"
#include "formats/own/picture_file.h"
#include "shell/style/theme.h"
#include "shell/style/user_text.h"

#include <QBuffer>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

constexpr int margin = 36;
constexpr int captionHeight = 84;

void paintCaption(QPainter& painter, const Board& board, const QRect& area, const Theme& theme) {
    QStringList facts{u"Linkleap"_s, u"%1 × %2"_s.arg(board.width()).arg(board.height()),
                      RulesEditor::summaryOf(board.rules)};
    facts.removeAll(QString());
    const auto write = [&](const QString& text, int pixelSize, bool isTitle, const QRect& line) {
        setTextSize(painter, pixelSize, isTitle);
        painter.setPen(isTitle ? theme.text : theme.mutedText);
        painter.drawText(line, Qt::AlignCenter,
                         isolated(painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width())));
    };
    write(QString::fromStdString(board.name), 32, true, area.adjusted(0, 4, 0, -40));
    write(facts.join(u" · "_s), 19, false, board.name.empty() ? area : area.adjusted(0, 40, 0, -14));
}

} // namespace

QImage drawBoardPicture(const Board& board) {
    const Theme theme = Theme::of(QPalette(Qt::white));
    const double aspect = tileAspectOf(board);
    const int longest = std::max(qRound(board.width() * aspect), board.height());
    const int side =
        std::clamp(1400 / longest, 5, board.show == Show::Text || !board.pictures.empty() ? 96 : 64);
    const QSize tile(qRound(side * aspect), side);
    const QSize cells(board.width() * tile.width(), board.height() * side);
    QImage picture(std::max(640, cells.width() + 2 * margin),
                   cells.height() + 2 * margin + captionHeight - margin / 2, QImage::Format_RGB32);
    picture.fill(theme.table);
    const QPoint corner((picture.width() - cells.width()) / 2, margin);

    QPainter painter(&picture);
    useInk(painter, Qt::NoPen, theme.mat);
    painter.drawRoundedRect(QRect(corner, cells).adjusted(-14, -14, 14, 14), 16, 16);
    TilePainter tiles;
    tiles.setLooks(board);
    for (const Point cell : board.bounds()) {
        const QPoint offset(static_cast<int>(cell.x - 1) * tile.width(), static_cast<int>(cell.y - 1) * side);
        tiles.paintTile(painter, board, cell, QRect(corner + offset, tile));
    }
    paintCaption(painter, board, {12, picture.height() - captionHeight, picture.width() - 24, captionHeight},
                 theme);
    painter.end();
    return picture;
}

QByteArray writeBoardPicture(const QString& code, QImage picture) {
    picture.setText(pictureChunkName, code);
    QBuffer png;
    picture.save(&png, "png");
    return png.data();
}

} // namespace linkleap
