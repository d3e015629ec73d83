"""People's names. They are numbered, so a game can avoid repeats without storing a history."""

from functools import cache

from engine.dice import Dice

# Nationality, first names, surnames. No surname is listed twice, so no full name is either.
_LISTS = (
    (
        "England",
        """Aaron Adam Alan Alfie Andy Archie Arthur Ashley Barry Ben Billy Bobby Brad Callum Carl
        Charlie Chris Colin Connor Curtis Dale Danny Darren Dave Dean Dennis Dylan Eddie Elliot
        Ethan Frank Freddie Gary Gavin George Glenn Graham Harry Harvey Ian Isaac Jack Jake Jamie
        Jason Jimmy Joe Joel Jordan Josh Keith Kevin Kieran Kyle Lee Leon Lewis Liam Luke Marcus
        Mark Martin Mason Matt Max Mick Nathan Neil Nick Nigel Oliver Oscar Paul Peter Phil Ray
        Reece Ricky Rob Ron Ross Roy Ryan Sam Scott Shaun Simon Stan Steve Stuart Terry Theo Tim
        Toby Tom Tony Trevor Tyler Wayne Will""",
        """Abbott Acton Ainsley Alcott Allsop Appleby Archer Ashby Askew Atherton Bagley Bamford
        Barlow Bartley Beadle Bellamy Benson Birch Blakey Bolam Bostock Bowker Bramley Brandon
        Brierley Brook Buckle Burrage Cadman Carver Catlin Chadwick Clegg Coburn Colley Cope
        Cotterill Cowling Crabtree Cranston Croft Cullis Dacre Darby Denham Dewhurst Dobson Drury
        Dunning Dyer Earle Eastwood Eccles Ellery Emmett Fairhurst Farrow Fenton Firth Fletcher
        Foxley Frost Gadsby Garside Gedney Gilmore Goddard Grainger Greaves Grundy Hackett Haigh
        Halliwell Hanley Harker Hawley Heaton Hibbert Hollis Horrocks Hoyle Hutton Ibbotson Ingram
        Ireton Jarvis Jepson Jowett Kemp Kendrick Kershaw Kirkby Knowles Lacey Lambert Langley
        Latham Ledger Linley Lister Lockett Lovell Madeley Marsden Maynard Mercer Metcalfe Milburn
        Moffat Mottram Naylor Needham Newbold Norris Nuttall Oakley Ogden Oldham Osborne Padley
        Parfitt Peacock Pickard Platt Prescott Pryce Radford Ramsden Rayner Redfern Rigby Rowntree
        Rudd Sadler Salter Seddon Sharrock Shipley Slater Speight Stanton Sugden Sutcliffe Swain
        Tanner Tatlow Thackeray Thorpe Tilley Tranter Tuckett Underhill Upton Varley Vickers
        Wadsworth Walcot Warburton Weller Whitley Wilding Winslow Woolley Wragg Yardley Yates""",
    ),
    (
        "Scotland",
        """Alasdair Ally Angus Blair Bruce Cameron Craig Donald Dougie Duncan Euan Fergus Finlay
        Fraser Gordon Grant Gregor Hamish Iain Innes Kenny Lachlan Malcolm Murdo Murray Niall Rory
        Sandy Stewart Struan""",
        """Aitken Baird Balfour Brodie Buchan Cargill Crichton Dewar Drummond Dunbar Elphick
        Erskine Forsyth Galt Geddes Gourlay Haldane Imrie Jardine Kinnear Laidlaw Lennox
        McAdam McBride McCall McInnes McLeish Menzies Muir Nairn Ogilvie Pringle Rankin Rennie
        Semple Strachan Tait Urquhart Wardlaw Wishart""",
    ),
    (
        "Ireland",
        """Aidan Brendan Cathal Cian Ciarán Colm Conor Cormac Dara Declan Dermot Donal Eamon Eoin
        Fergal Finbar Kevin Lorcan Oisín Pádraig Ronan Seamus Seán Shane Tadhg""",
        """Boylan Brannigan Cassidy Costello Cusack Delaney Devlin Donnelly Duggan Fallon Feeney
        Gallagher Geraghty Hanlon Hegarty Keogh Kinsella Lenihan Madigan Molloy Mulcahy Nolan
        O'Dowd O'Hare O'Rourke Quigley Rafferty Scanlon Sheehy Tierney""",
    ),
    (
        "Wales",
        """Aled Alun Bryn Carwyn Dafydd Dewi Emlyn Gareth Geraint Gethin Huw Ieuan Iwan Morgan
        Owain Rhodri Rhys Siôn Tomos Wyn""",
        """Bebb Beddoe Bevan Bowen Cadogan Eynon Gittins Gwynne Havard Howells Jenkins Llewellyn
        Maddock Meredith Nanney Parry Penry Probert Prosser Pugh Rees Roderick Treharne Vaughan""",
    ),
    (
        "Spain",
        """Adrián Álvaro Andrés Borja Carlos Diego Emilio Felipe Gonzalo Hugo Iker Íñigo Jaime Javi
        Jorge Luis Manuel Marcos Mateo Pablo Rafa Ramón Rubén Sergio Tomás""",
        """Aguirre Arroyo Barrios Beltrán Cabrera Calvo Carrasco Cuesta Escudero Ferrer Gallardo
        Herrero Ibáñez Lozano Maldonado Montero Olmedo Pardo Quintana Robles Salcedo Sarabia Tejada
        Ugarte Valero Vidal Zamora Zubiri""",
    ),
    (
        "Italy",
        """Aldo Andrea Bruno Carlo Dario Davide Enzo Fabio Franco Gianni Giorgio Luca Marco Matteo
        Mauro Nico Paolo Pietro Renzo Sandro Silvio Stefano Tullio Vito""",
        """Amato Baldini Bellomo Benetti Caputo Cattaneo Colombo Donati Fabbri Ferrante Galli Grasso
        Lombardo Marchetti Mazza Morandi Neri Orsini Pagano Pelle Rinaldi Sartori Serra Testa
        Valenti Vitale Zanetti""",
    ),
    (
        "France",
        """Alain Antoine Benoît Cédric Damien Didier Émile Fabien Florian Gaël Henri Jules Laurent
        Loïc Luc Marcel Mathis Olivier Pascal Rémi Serge Thierry Yann Yves""",
        """Aubert Barbier Beaumont Boucher Carrel Chevalier Collin Delorme Duval Fournier
        Gaillard Garnier Huet Lacroix Leclerc Lemoine Marchand Meunier Perrin Picard Renard Roche
        Tessier Vasseur""",
    ),
    (
        "Germany",
        """Arne Bernd Dieter Dirk Felix Florian Hannes Heiko Holger Jan Jens Jonas Jürgen Kai Klaus
        Lars Lukas Moritz Niklas Ralf Stefan Sven Timo Uwe""",
        """Albrecht Bachmann Brandt Dietrich Engel Fuchs Graf Haas Hartmann Jäger Keller Kessler
        Krüger Lindner Lorenz Mertens Pfeiffer Reuter Sauer Seidel Thiel Vogt Winkler Ziegler""",
    ),
    (
        "Netherlands",
        "Bas Bram Daan Dirk Floris Gijs Jaap Jelle Joost Koen Maarten Niels Pim Ruud Sander Wim",
        """Bakker Blom Brouwer Dekker Dijkstra Hoekstra Jonker Kuiper Meijer Mulder Postma Schouten
        Smeets Terpstra Veenstra Verhoef Vermeer Visser Wouters Zwart""",
    ),
    (
        "Sweden",
        "Anders Axel Björn Emil Erik Gustav Henrik Johan Linus Magnus Mats Nils Olof Per Stig Ulf",
        """Ahlgren Bergqvist Dahlin Ekberg Engström Forsell Hedlund Holmberg Lindahl Lundgren
        Nordin Nyström Rydell Sandvik Sjögren Strand Sundin Wallin Westman Åkesson""",
    ),
    (
        "Brazil",
        """André Caio Danilo Davi Edson Fábio Gilson Heitor João Júlio Leandro Márcio Nélson Otávio
        Renan Tiago Vitor Wagner""",
        """Almeida Amaral Azevedo Barbosa Brandão Cardoso Coelho Duarte Falcão Fonseca Guedes Leite
        Macedo Moraes Nogueira Peixoto Queiroz Rezende Siqueira Tavares Teixeira Xavier""",
    ),
    (
        "Nigeria",
        """Ade Bayo Chidi Dayo Efe Emeka Femi Ike Jide Kayode Kelechi Musa Nnamdi Obi Segun Sola
        Tunde Uche""",
        """Abiodun Adeyemi Afolabi Akande Balogun Chukwu Danjuma Ekwueme Eze Ibekwe Lawal Nwosu
        Obasi Odukoya Ogunleye Okafor Okeke Olawale Onuoha Oyelaran Udeh Yusuf""",
    ),
)
_NAMES = [(country, first.split(), last.split()) for country, first, last in _LISTS]
PLAYER_NAMES = sum(len(first) * len(last) for _, first, last in _NAMES)
_INITIALS = "ABCDEFGHJKLMNPRSTW"


@cache
def _order() -> list[int]:
    """A fixed shuffle. Without it, several clubs would get the same sequence of surnames."""
    return Dice("names").shuffled(range(PLAYER_NAMES))


def player_name(serial: int) -> tuple[str, str]:
    """A name of at most 19 characters, and a nationality.

    After every name has been used once, a middle initial is added.
    """
    lap, index = divmod(serial, PLAYER_NAMES)
    index = _order()[index]
    for country, firsts, lasts in _NAMES:
        last, first = divmod(index, len(firsts))
        if last < len(lasts):
            middle = f" {_INITIALS[(lap - 1) % len(_INITIALS)]}" if lap else ""
            return f"{firsts[first]}{middle} {lasts[last]}", country
        index -= len(firsts) * len(lasts)
    raise AssertionError("The lists hold PLAYER_NAMES names.")
