#pragma once

#include <QDialog>

#include <functional>

class QLabel;
class QListWidget;
class QPlainTextEdit;

namespace linkleap {

/// For a file that is not UTF-8. It shows the text as each encoding reads it, so the user can pick the one in
/// which it makes sense.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens one over `parent`, and gives `receiver` the encoding's name unless the user cancels. `line` is
    /// the first that is not UTF-8.
    static void ask(QWidget* parent, const QString& fileName, const QByteArray& bytes, std::int64_t line,
                    const std::function<void(const QString&)>& receiver);

private:
    EncodingDialog(QWidget* parent, const QString& fileName, QByteArray sample);
    QString encoding() const;
    void showText();

    QByteArray sample_;
    QListWidget* encodings_;
    QPlainTextEdit* text_;
    QLabel* verdict_;
    QPushButton* open_;
};

} // namespace linkleap
