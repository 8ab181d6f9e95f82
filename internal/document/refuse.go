package document

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/pothier/pothier/internal/fault"
	"github.com/pothier/pothier/internal/french"
	"github.com/pothier/pothier/internal/lazy"
	"github.com/pothier/pothier/law"
)

const (
	adviceOCR    = "appliquez-lui une reconnaissance de caractères (OCR), ou demandez le fichier d'origine"
	adviceExport = "exportez-le en .docx ou en PDF"

	causeDamaged     = "le fichier est tronqué ou endommagé : téléchargez-le ou enregistrez-le de nouveau"
	causeEncrypted   = "le document est chiffré ou protégé par un mot de passe : ouvrez-le, puis enregistrez-en une copie sans protection"
	causeSpreadsheet = "c'est une feuille de calcul, non un document texte : exportez-la en PDF"
	causeSlides      = "c'est une présentation, non un document texte : exportez-la en PDF"
	causeArchive     = "c'est une archive, non un document : extrayez-en les fichiers"
	causeUnknown     = "format non reconnu : Pothier lit les fichiers .docx, .odt, PDF, RTF, HTML, Markdown et texte"
)

func invalid(cause string) error { return fault.New(law.ErrInvalid, "%s", cause) }

func tooLarge(limit string, args ...any) error {
	return invalid("le document dépasse la limite de " + fmt.Sprintf(limit, args...) + " : scindez-le")
}

func tooManyTags() error {
	return tooLarge("%d millions de balises et d'attributs", maxElements/1_000_000)
}

func tooDeep() error {
	return invalid(fmt.Sprintf("le document dépasse la limite de %d niveaux d'imbrication : enregistrez-le de nouveau", maxDepth))
}

var mailHeader = lazy.Regexp(`(?im)\A(?:[\w-]+:.*\n(?:[ \t].*\n)*)*content-(?:type: *multipart/|transfer-encoding: *(?:base64|quoted))`)

// refuseBinary names what a file is, if it is no kind of text.
func refuseBinary(raw []byte) error {
	head := raw[:min(len(raw), 16<<10)]
	starts := func(signatures ...string) bool {
		for _, signature := range signatures {
			if bytes.HasPrefix(head, []byte(signature)) {
				return true
			}
		}
		return false
	}
	switch {
	case starts("\xd0\xcf\x11\xe0"):
		return invalid(compoundFileCause(raw))
	case starts("\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a", "II*\x00", "MM\x00*"), isRecentImage(head):
		return invalid("c'est une image, sans texte à lire : " + adviceOCR)
	case starts("\x1f\x8b", "7z\xbc\xaf", "Rar!\x1a", "PK\x05\x06"):
		return invalid(causeArchive)
	case starts("\xffWPC"):
		return invalid("c'est un document WordPerfect : " + adviceExport)
	case mailHeader().Match(head):
		return invalid("c'est un courriel ou une archive web (.eml, .mht) : enregistrez le texte ou la pièce jointe en PDF")
	case isBinary(french.Decode(head)):
		return invalid(causeUnknown)
	default:
		return nil
	}
}

func isRecentImage(head []byte) bool {
	return len(head) >= 12 && (string(head[8:12]) == "WEBP" || string(head[4:11]) == "ftyphei" || string(head[4:12]) == "ftypavif")
}

func isBinary(text string) bool {
	controls := 0
	for _, r := range text {
		if r < ' ' && !strings.ContainsRune("\t\n\v\f\x1a\x1b", r) {
			controls++
		}
	}
	return controls > 1+len(text)/50
}

// compoundFileCause tells Microsoft's binary files apart by the names of their streams.
func compoundFileCause(raw []byte) string {
	has := func(stream string) bool {
		return bytes.Contains(raw, []byte(strings.Join(strings.Split(stream, ""), "\x00")))
	}
	switch {
	case has("EncryptedPackage"):
		return causeEncrypted
	case has("__substg1.0_"):
		return "c'est un courriel Outlook : enregistrez le texte ou la pièce jointe en PDF"
	case has("WordDocument"):
		return "c'est un document Word 97-2003 (.doc) : " + adviceExport
	case has("Workbook"):
		return causeSpreadsheet
	case has("PowerPoint Document"):
		return causeSlides
	default:
		return "c'est un fichier Office d'un ancien format (.doc) : " + adviceExport
	}
}
