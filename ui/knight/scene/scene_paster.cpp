#include "knight/scene/scene_paster.h"

#include "formats/text/knight_text.h"
#include "shell/style/widget_parts.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace linkleap {
namespace {

bool isTextAlone(const QMimeData& content) {
    return content.hasText() && std::ranges::none_of(content.urls(), &QUrl::isLocalFile);
}

} // namespace

ScenePaster::ScenePaster(SceneDocument& document, Background& solver, QWidget* owner)
    : document_(document), solver_(solver), owner_(owner) {
    owner->setAcceptDrops(true);
    owner->installEventFilter(this);
}

bool ScenePaster::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    if (!isTextAlone(*drop->mimeData())) {
        return false;
    }
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        paste(drop->mimeData());
    }
    return true;
}

void ScenePaster::paste(const QMimeData* content) {
    if (content != nullptr && !isTextAlone(*content) && (content->hasUrls() || content->hasImage())) {
        emit passedOn(content);
    } else if (content == nullptr || content->text().trimmed().isEmpty()) {
        document_.refuse(tr("the clipboard holds no text"));
    } else {
        const QString text = content->text();
        reading_ = solver_.ask([text](const std::stop_token& /*stop*/) { return readKnightPaste(text); },
                               [this, text](const KnightPaste& read) { take(read, text); });
    }
}

void ScenePaster::take(const KnightPaste& read, const QString& text) {
    if (const auto* scene = std::get_if<Scene>(&read)) {
        emit sceneRead(*scene);
    } else if (const auto* position = std::get_if<FenPosition>(&read)) {
        emit positionRead(*position);
    } else if (const auto* piece = std::get_if<PastedPiece>(&read)) {
        document_.edit(document_.scene().withPiece(readPiece(piece->text), piece->text.toStdString()),
                       tr("Change Piece"));
    } else if (const auto* matrix = std::get_if<TourMatrix>(&read)) {
        emit tourRead(*matrix);
    } else if (const auto* cases = std::get_if<std::vector<KnightCase>>(&read)) {
        emit casesRead(*cases);
    } else if (const auto* error = std::get_if<InputError>(&read)) {
        document_.refuse(error->describe(tr("clipboard")));
    } else if (std::get<PastedOther>(read).isKnown) {
        passOn(text);
    } else {
        askToPassOn(text);
    }
}

void ScenePaster::askToPassOn(const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Question, tr("Paste"),
                                tr("%1 is not a scene, a piece, a FEN, a tour or a judge's input.\n\nDesign "
                                   "can try it as a board of tiles or a word list.")
                                    .arg(excerpt(text.simplified())),
                                QMessageBox::Open | QMessageBox::Cancel, owner_);
    box->setTextFormat(Qt::PlainText);
    box->setDefaultButton(QMessageBox::Cancel);
    box->button(QMessageBox::Open)->setText(tr("Open in Design"));
    connect(box->button(QMessageBox::Open), &QAbstractButton::clicked, this, [this, text] { passOn(text); });
    openOnce(box);
}

void ScenePaster::passOn(const QString& text) {
    QMimeData content;
    content.setText(text);
    emit passedOn(&content);
}

} // namespace linkleap
