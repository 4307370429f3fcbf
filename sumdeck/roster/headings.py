"""What one heading says its column holds."""

import re
from enum import Enum, auto
from typing import NamedTuple

from sumdeck.roster.vocabulary import ADULTS, CHILDREN, terms, words


class Field(Enum):
    GIVEN = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()
    # A whole name when alone, but the family name beside "Vorname" and the given name beside "Apellidos".
    NAME = auto()
    FULL = auto()
    FAMILY_FIRST = auto()
    ID = auto()
    LOGIN = auto()
    EMAIL = auto()
    ROLE = auto()
    STATUS = auto()
    ACTIVE = auto()
    INACTIVE = auto()
    CLASS = auto()
    OTHER = auto()


NAME_FIELDS = (Field.GIVEN, Field.FAMILY, Field.SECOND_FAMILY, Field.NAME, Field.FULL, Field.FAMILY_FIRST)


class Heading(NamedTuple):
    field: Field
    of_child: bool = False
    preferred: bool = False
    spanish: bool = False


_GIVEN = terms("""
    first firstname firstnames fname given givenname givennames forename forenames christianname
    firstmiddle firstmiddlename prenom prenoms prenom1 vorname vornamen primernombre nombrepila nombre1
    voornaam
""")
_FAMILY = terms("""
    last lastname lastnames lname surname surnames sname family familyname secondname lastinitial
    nomfamille nomnaissance nachname familienname zuname apellido apellidos primerapellido apellido1
    1apellido 1erapellido apellidopaterno achternaam cognome sobrenome
""")
_NAME = terms("name names nom noms nombre nombres namen naam nome")
_SPELLINGS = {
    Field.GIVEN: _GIVEN | {"namefirst"},
    Field.FAMILY: _FAMILY | {"namelast"},
    Field.SECOND_FAMILY: terms("segundoapellido apellido2 2apellido 2oapellido apellidomaterno"),
    Field.NAME: _NAME,
    Field.FULL: terms("fullname fullnames displayname nombrecompleto nomcomplet vollstandigername"),
    Field.ID: terms("""
        id sourcedid sisid sisuserid userid uniqueid localid stateid personid databaseid uuid idnumber
        identifier upn uln adno admissionnumber admissionno admno ssid nia nie dni curp matricula expediente
        identificador codigo ine identifiant matricule schulernummer schulernr schulerid kennung
    """),
    Field.LOGIN: terms("username login loginid usuario nombreusuario nomutilisateur benutzername"),
    Field.EMAIL: terms("""
        email emailaddress mail correo correoelectronico direccioncorreo courriel adressecourriel
        adresseemail adressemail emailadresse
    """),
    Field.ROLE: terms("""
        role roles userrole type usertype accounttype membertype persontype position title category
        rol tipo tipousuario perfil cargo fonction profil qualite rolle funktion typ
    """),
    Field.STATUS: terms("status enrollmentstatus enrolmentstatus enrollstatus estado situacion statut etat"),
    Field.ACTIVE: terms("active isactive enabled enableduser enrolled onroll activo actif aktiv"),
    Field.INACTIVE: terms("inactive withdrawn archived suspended disabled deleted inactivo inactif inaktiv"),
    Field.CLASS: terms("class classname homeroom section form reg reggroup clase grupo classe klasse"),
    Field.OTHER: terms("""
        no nr num number numero grade gradelevel year yeargroup group groups room table age dob birthday
        birthdate datebirth gender sex address phone notes comments score middle middlename curso edad sexo
        fechanacimiento telefono niveau sexe datenaissance adresse geburtsdatum geschlecht telefon
    """),
}
_FIELDS = {spelling: field for field, spellings in _SPELLINGS.items() for spelling in spellings}
_FIELDS |= {
    f"{lead}{given}{family}": Field.FULL
    for lead in ("", "name", "fullname")
    for given in _GIVEN | {"nombre", "nombres", "name", "vor"}
    for family in _FAMILY | {"nom", "name"}
    if family != "name" or given.startswith("vorn")
}
_FIELDS |= {
    f"{lead}{family}{given}": Field.FAMILY_FIRST
    for lead in ("", "name", "fullname")
    for family in _FAMILY | {"nom", "noms", "name"}
    for given in _GIVEN | {"nombre", "nombres", "firstm", "firstmi"}
    if f"{lead}{family}{given}" not in _FIELDS and (family != "name" or given.startswith("vorn"))
}
_FIELDS |= {"sortablename": Field.FAMILY_FIRST}

_NICKNAMES = terms("nickname knownas goesby rufname spitzname apodo surnom")
_PREFERRED = terms("preferred pref chosen preferido usage usuel")
_FILLER = terms("""
    s of the and your what is legal official required optional participant
    de del la el a o y l d du et e des der und in innen
""")
_CHILD_WORD = "|".join(sorted(CHILDREN | {"stu"}, key=len, reverse=True))
_RUN_TOGETHER = re.compile(
    rf"({_CHILD_WORD}|preferred|legal)s?((?:first|last|given|family|full|sur|fore|n|id).*)"
)
_BRACKETS = re.compile(r"[(\[].*")


def read_heading(cell: str) -> Heading | None:
    if not 0 < len(cell) <= 80:
        return None
    said = words(cell)
    if not ADULTS.isdisjoint(said):
        return Heading(Field.OTHER)
    heading = _look_up(said)
    if heading is None and _BRACKETS.search(cell):
        heading = _look_up(words(_BRACKETS.sub("", cell)))
    if heading is None and "/" in cell:
        # The same heading in two languages, as in "Name/Nombre".
        halves = [_look_up(words(half)) for half in cell.split("/")]
        heading = halves[0] if all(halves) else None
    return heading


def _look_up(said: list[str]) -> Heading | None:
    if len(said) == 1 and (together := _RUN_TOGETHER.fullmatch(said[0])) and together[2] != "n":
        said = list(together.groups())
    of_child = not CHILDREN.isdisjoint(said) or "stu" in said
    preferred = not _PREFERRED.isdisjoint(said)
    rest = [word for word in said if word not in CHILDREN and word not in _PREFERRED and word != "stu"]
    spelling = "".join(word for word in rest if word not in _FILLER)
    spanish = any(word.startswith(("nombre", "apellido", "alumn", "estudiante")) for word in said)

    if spelling in _NICKNAMES or (preferred and spelling in ("name", "nombre")):
        return Heading(Field.GIVEN, of_child, preferred=True)
    if preferred and spelling == "nom":
        return Heading(Field.FAMILY, of_child, preferred=True)
    if of_child and not spelling:
        return Heading(Field.FULL, of_child, spanish=spanish)
    if of_child and spelling in ("number", "no", "num", "nr", "numero", "nummer", "code"):
        return Heading(Field.ID, of_child)
    field = _FIELDS.get("".join(rest)) or _FIELDS.get(spelling)
    return field and Heading(field, of_child, preferred, spanish)
