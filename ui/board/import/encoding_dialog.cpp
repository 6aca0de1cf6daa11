#include "board/import/encoding_dialog.h"

#include "formats/text/encodings.h"
#include "shell/style/label.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace linkleap {
namespace {

/// It starts a little above that line, since those before it read the same in nearly every encoding.
QByteArray bytesAround(const QByteArray& bytes, std::int64_t line) {
    constexpr qsizetype mostBytes = 1 << 14;
    constexpr int linesAbove = 3;
    qsizetype start = 0;
    for (; line > linesAbove + 1 && bytes.indexOf('\n', start) >= 0; --line) {
        start = bytes.indexOf('\n', start) + 1;
    }
    return bytes.mid(start, mostBytes);
}

} // namespace

void EncodingDialog::ask(QWidget* parent, const QString& fileName, const QByteArray& bytes, std::int64_t line,
                         const std::function<void(const QString&)>& receiver) {
    auto* dialog = new EncodingDialog(parent, fileName, bytesAround(bytes, line));
    connect(dialog, &QDialog::accepted, parent, [dialog, receiver] { receiver(dialog->encoding()); });
    connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    dialog->open();
}

EncodingDialog::EncodingDialog(QWidget* parent, const QString& fileName, QByteArray sample)
    : QDialog(parent), sample_(std::move(sample)), encodings_(new QListWidget), text_(new QPlainTextEdit),
      verdict_(makeLabel({}, {.wraps = true, .name = "verdict"})) {
    setWindowTitle(tr("Choose the Encoding"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    encodings_->setAccessibleName(tr("Encoding"));
    const QString likeliest = likeliestEncoding(QLocale::system());
    for (const auto& [name, title] : offeredEncodings()) {
        auto* item = new QListWidgetItem(u"%1 (%2)"_s.arg(title, name), encodings_);
        item->setData(Qt::UserRole, name);
        if (name == likeliest || encodings_->count() == 1) {
            encodings_->setCurrentItem(item);
        }
    }
    encodings_->setFixedWidth(encodings_->sizeHintForColumn(0) + 2 * fontMetrics().height());
    connect(encodings_, &QListWidget::currentRowChanged, this, &EncodingDialog::showText);
    text_->setAccessibleName(tr("The text as it would be read"));
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);

    auto* layout = new QGridLayout(this);
    const QString shownName =
        fontMetrics().elidedText(fileName, Qt::ElideMiddle, 20 * fontMetrics().height());
    layout->addWidget(
        makeLabel(tr("%1 does not say how its letters are stored. Choose the language in which it "
                     "reads correctly.")
                      .arg(shownName),
                  {.wraps = true}),
        0, 0, 1, 2);
    layout->addWidget(encodings_, 1, 0);
    layout->addWidget(text_, 1, 1);
    layout->addWidget(verdict_, 2, 0, 1, 2);
    layout->addWidget(buttons, 3, 0, 1, 2);
    resize((QSize(42, 31) * fontMetrics().height()).boundedTo(screen()->availableSize() * 0.9));
    showText();
}

QString EncodingDialog::encoding() const {
    return encodings_->currentItem()->data(Qt::UserRole).toString();
}

void EncodingDialog::showText() {
    QStringDecoder decoder(encoding().toLatin1().constData());
    const QString text = decoder.decode(sample_);
    const bool fits = !decoder.hasError() && !text.contains(u'\0');
    text_->setPlainText(text);
    verdict_->setText(fits ? QString() : tr("The file is not text in this encoding."));
    open_->setEnabled(fits);
}

} // namespace linkleap
